import { define } from '../../elements/shared/define.js';
import type { PluginScreen } from '../../plugins/plugin.js';
import { ReviewScreen } from './review-screen.js';
import type { Analyse } from './study.js';

const TAG = 'reversi-coach-review';

export const reviewScreen = (analyse: Analyse): PluginScreen => ({
  createPage(game, subject) {
    define(TAG, ReviewScreen);
    return new ReviewScreen(game, subject, analyse);
  },
});
