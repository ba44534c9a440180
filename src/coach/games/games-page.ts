import { define } from '../../elements/shared/define.js';
import type { GameApi, PluginPage } from '../../plugins/plugin.js';
import { GamesScreen } from './games-screen.js';

export function createGamesPage(game: GameApi): PluginPage {
  define('reversi-coach-games', GamesScreen);
  return new GamesScreen(game);
}
