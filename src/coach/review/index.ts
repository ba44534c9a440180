import type { Coach, ReviewRequest } from '../../plugins/plugin.js';
import { define } from '../../elements/shared/define.js';
import { ReviewScreen } from './review-screen.js';
import type { Analyse } from './study.js';

const TAG = 'reversi-coach-review';

/** Makes the review screen. */
export function createReview(request: ReviewRequest, analyse: Analyse): ReturnType<Coach['review']> {
  define(TAG, ReviewScreen);
  // Another copy of the coach may have defined the tag first.
  const Screen = customElements.get(TAG) as typeof ReviewScreen;
  return new Screen(request, analyse);
}
