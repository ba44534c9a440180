// The entry of reversi-worker.js, a classic script.
import { decide } from '../../engine/decide.js';
import { finish } from '../../engine/search.js';
import type { WorkerReply, WorkerRequest } from './messages.js';

// The bare name would throw in Node, where every entry must import.
globalThis.onmessage = ({ data: { id, position, level, seed } }: MessageEvent<WorkerRequest>): void => {
  postMessage({ id, move: finish(decide(position, level, seed)) } satisfies WorkerReply);
};
