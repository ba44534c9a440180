// A host may serve its own copy of the worker through `worker-url`, so these shapes must stay as they are.
import type { Square } from '../../engine/notation.js';
import type { Question } from './thinker.js';

/** To the worker. */
export interface WorkerRequest extends Question {
  id: number;
}

/** From the worker, with the `id` of the request. */
export interface WorkerReply {
  id: number;
  move: Square;
}
