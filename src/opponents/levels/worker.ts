// The entry of reversi-worker.js, a classic script. A host may serve an older copy of it through `worker-url`, so its
// messages must keep their shape.
import { chooseLevelMove } from '../../engine/decide.js';
import { runToCompletion } from '../../runtime/slices.js';
import type { SearchRequest } from './move-search.js';

// The bare name would throw in Node, where every entry must import.
globalThis.onmessage = ({
  data: { id, position, level, seed },
}: MessageEvent<SearchRequest & { id: number }>): void => {
  postMessage({ id, move: runToCompletion(chooseLevelMove(position, level, seed)) });
};
