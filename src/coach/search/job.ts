import { Searcher, type Analysis } from './searcher.js';

/** The kernel's two files as text, each in the form that gzips best. */
export interface KernelText {
  /** A character for each byte. Base64 would hide its repeats. */
  wasm: string;
  /** In base64. */
  weights: string;
}

/** One search, in a form that can be sent to a worker. */
export type Job =
  | { method: 'analyse'; position: string; timeMs?: number; depth?: number }
  | { method: 'solve'; position: string; emptiesToWinner?: boolean };

function bytesOf(characters: string): Uint8Array {
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return bytes;
}

export const loadSearcher = ({ wasm, weights }: KernelText, sliceMs?: number): Promise<Searcher> =>
  Searcher.load(bytesOf(wasm), bytesOf(atob(weights)), sliceMs);

export type Outcome = Omit<Analysis, 'exact'>;

export const runJob = (searcher: Searcher, job: Job, signal?: AbortSignal): Promise<Outcome> =>
  searcher[job.method](job.position, { ...job, signal });
