// The entry of reversi-worker.js, a classic script. A host may serve an older copy of it through `worker-url`, so its
// messages must keep their shape.
import { decide } from '../../engine/decide.js';
import { runToEnd } from '../../engine/search.js';
import type { SearchRequest } from './move-search.js';

// The bare name would throw in Node, where every entry must import.
globalThis.onmessage = ({
  data: { id, position, level, seed },
}: MessageEvent<SearchRequest & { id: number }>): void => {
  postMessage({ id, move: runToEnd(decide(position, level, seed)) });
};
