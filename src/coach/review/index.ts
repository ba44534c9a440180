import type { Coach, ReviewRequest } from '../../coach-seam.js';
import type { Square } from '../../engine/notation.js';

/** The coach's `analyse`, as far as the review needs it. */
export type Analyse = (
  position: string,
  options?: { timeMs?: number; depth?: number; signal?: AbortSignal },
) => Promise<{ move: Square | null; score: number; exact: boolean }>;

/** Makes the review screen. */
export function createReview(request: ReviewRequest, analyse: Analyse): ReturnType<Coach['review']> {
  return Object.assign(document.createElement('p'), { textContent: request.text, tabIndex: -1, analyse });
}
