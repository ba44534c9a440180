import { defineElement } from '../../elements/shared/define.js';
import type { GameApi, PluginPage } from '../../plugins/plugin.js';
import type { ReviewSearcher } from './move-scores.js';
import { ReviewScreen } from './screen/review-screen.js';

export function createReviewPage(game: GameApi, searches: ReviewSearcher): PluginPage {
  defineElement('reversi-coach-review', ReviewScreen);
  return new ReviewScreen(game, searches);
}
