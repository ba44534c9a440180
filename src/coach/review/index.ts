import { define } from '../../elements/shared/define.js';
import type { PluginScreen } from '../../plugins/plugin.js';
import type { Searches } from './review-game.js';
import { ReviewScreen } from './screen/review-screen.js';

export type { ReviewRequest } from './screen/review-screen.js';

const TAG = 'reversi-coach-review';

export const reviewScreen = (searches: Searches): PluginScreen => ({
  createPage(game, subject) {
    define(TAG, ReviewScreen);
    return new ReviewScreen(game, subject, searches);
  },
});
