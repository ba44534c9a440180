/** What the WebAssembly kernel offers. A board is two sets of squares: the mover's pieces and the other side's. */
export interface Kernel {
  memory: WebAssembly.Memory;
  /** The address for the packed weights. */
  PACKED_WEIGHTS_ADDRESS: WebAssembly.Global;
  /** What a piece is worth in the scores of `searchRoot`. */
  SCORE_UNITS_PER_PIECE: WebAssembly.Global;
  /** The certainty at which `probeRoot` is exact. */
  FULL_CERTAINTY: WebAssembly.Global;
  unpackWeights(): void;
  /** Has searches use only so many bytes of the table, a power of two, emptied. */
  useEmptyTable(bytes: number): void;
  useLastingTable(): void;
  /** Has each search stop after so many nodes instead of at its deadline. 0 lifts the limit. */
  limitNodes(nodes: number): void;
  /** Gives the position's number of empty squares. */
  setRoot(own: bigint, foe: bigint, emptiesToWinner: boolean): number;
  searchRoot(depth: number, alpha: number, beta: number, deadline: number): number;
  /** Searches to the end: gives a lower bound above `alpha`, or an upper bound at or below it, in pieces. */
  probeRoot(certainty: number, alpha: number, deadline: number): number;
  /** Whether the last search met its deadline. Its score then means nothing, but its work is in the table. */
  wasStopped(): number;
  /** The square that the last search found to be above its `alpha`, or -1. */
  bestMove(): number;
  nodeCount(): number;
}

export async function loadKernel(wasm: Uint8Array, weights: Uint8Array): Promise<Kernel> {
  const imports = { state: { now: (): number => performance.now() } };
  const { instance } = await WebAssembly.instantiate(wasm as BufferSource, imports);
  const kernel = instance.exports as unknown as Kernel;
  new Uint8Array(kernel.memory.buffer).set(weights, Number(kernel.PACKED_WEIGHTS_ADDRESS));
  kernel.unpackWeights();
  return kernel;
}
