import { define } from '../../elements/shared/define.js';
import type { GameServices, Page } from '../../plugins/plugin.js';
import { GamesScreen } from './games-screen.js';

export function createGamesPage(game: GameServices): Page {
  define('reversi-coach-games', GamesScreen);
  return new GamesScreen(game);
}
