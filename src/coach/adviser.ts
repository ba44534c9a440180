import type { MoveProvider } from '../opponents/move-provider.js';
import { scoreMoves } from './search/searches.js';

/** Hints by the review's own search, so that the review never faults a move that was hinted. */
export const adviser: MoveProvider = {
  async move({ position, signal }) {
    const [best] = await scoreMoves(position, { signal });
    return best.move;
  },
};
