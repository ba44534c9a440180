import { define } from '../../elements/shared/define.js';
import type { GameApi, PluginPage } from '../../plugins/plugin.js';
import type { Searches } from './review-game.js';
import { ReviewScreen } from './screen/review-screen.js';

export function createReviewPage(game: GameApi, searches: Searches): PluginPage {
  define('reversi-coach-review', ReviewScreen);
  return new ReviewScreen(game, searches);
}
