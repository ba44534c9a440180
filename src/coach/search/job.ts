import type { Square } from '../../engine/notation.js';
import { Searcher } from './searcher.js';

/** The kernel's two files, in base64. */
export interface KernelText {
  wasm: string;
  weights: string;
}

/** One search, in a form that can be sent to a worker. */
export type Job =
  | { method: 'analyse'; position: string; timeMs?: number; depth?: number }
  | { method: 'solve'; position: string; emptiesToWinner?: boolean }
  | { method: 'scoreMoves'; position: string; depth?: number }
  | { method: 'searchDeeply'; position: string; move?: Square }
  | { method: 'bestLine'; position: string; depth: number; length: number };

function bytesOf(base64: string): Uint8Array {
  const characters = atob(base64);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return bytes;
}

export const loadSearcher = ({ wasm, weights }: KernelText, sliceMs?: number): Promise<Searcher> =>
  Searcher.load(bytesOf(wasm), bytesOf(weights), sliceMs);

export type JobResult<Asked extends Job = Job> = Awaited<ReturnType<Searcher[Asked['method']]>>;

export function runJob(searcher: Searcher, job: Job, signal?: AbortSignal): Promise<JobResult> {
  if (job.method === 'bestLine') return searcher.bestLine(job.position, { ...job, signal });
  return searcher[job.method](job.position, { ...job, signal });
}
