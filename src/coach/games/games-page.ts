import { defineElement } from '../../elements/shared/define.js';
import type { GameApi, PluginPage } from '../../plugins/plugin.js';
import { GamesScreen } from './games-screen.js';

export function createGamesPage(game: GameApi): PluginPage {
  defineElement('reversi-coach-games', GamesScreen);
  return new GamesScreen(game);
}
