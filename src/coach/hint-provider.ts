import type { MoveProvider } from '../opponents/move-provider.js';
import { searchDeeply } from './search/searches.js';

/** Hints by the review's deeper search, so that the review never faults a move that was hinted. */
export const hintProvider: MoveProvider = {
  async move({ position, signal }) {
    const [best] = await searchDeeply(position, { signal });
    return best.move;
  },
};
