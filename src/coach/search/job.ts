import type { Square } from '../../engine/notation.js';
import { Searcher } from './searcher.js';

/** The kernel's two files, in base64. */
export interface Base64Kernel {
  wasm: string;
  weights: string;
}

/** One search, in a form that can be sent to a worker. */
export type SearchJob =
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

export const loadSearcher = ({ wasm, weights }: Base64Kernel, sliceMs?: number): Promise<Searcher> =>
  Searcher.load(bytesOf(wasm), bytesOf(weights), sliceMs);

export type SearchJobResult<Asked extends SearchJob = SearchJob> = Awaited<ReturnType<Searcher[Asked['method']]>>;

export function runSearchJob(searcher: Searcher, job: SearchJob, signal?: AbortSignal): Promise<SearchJobResult> {
  if (job.method === 'bestLine') return searcher.bestLine(job.position, { ...job, signal });
  return searcher[job.method](job.position, { ...job, signal });
}
