// The kernel's exports. src/coach/search/kernel-exports.ts describes them for TypeScript.
import { Bits } from './bits';
import { probeEndgame, setCertainty } from './endgame';
import { initFlipTables } from './flips';
import { search } from './midgame';
import { initPatternTables, setFeatures } from './patterns';
import { SearchState } from './state';
import { ageTable } from './table';

export { FULL_CERTAINTY } from './endgame';
export { SCORE_UNITS_PER_PIECE } from './evaluation';
export { PACKED_WEIGHTS_ADDRESS } from './layout';
export { useEmptyTable, useLastingTable } from './table';
export { unpackWeights } from './weights';

// The rules, for the trainer and the tests.
export { flipsOf } from './flips';
export { moveCount, movesOf } from './moves';
export { stablePieces } from './stability';

// For the trainer, which packs the weights with the same model that unpacks them.
export { WEIGHT_ROWS_ADDRESS } from './layout';
export { HEAD_SIZE, WEIGHT_ROW_COUNT, LAYER_WIDTH } from './network';
export {
  adaptProbability,
  EVEN_PROBABILITY,
  PROBABILITY_SCALE,
  probabilityOf,
  resetProbabilities,
} from './probabilities';
export { MAX_PRECISION, precisionContext, quantizationStep, weightContext } from './weights';

initFlipTables();
initPatternTables();

let rootOwn: u64 = 0;
let rootFoe: u64 = 0;

/** Sets the position to search. The side to move must have a move. Gives its number of empty squares. */
export function setRoot(own: u64, foe: u64, emptiesToWinner: bool): i32 {
  rootOwn = own;
  rootFoe = foe;
  SearchState.rootEmpties = Bits.count(~(own | foe));
  SearchState.emptiesToWinner = emptiesToWinner;
  setFeatures(own, foe);
  ageTable();
  return SearchState.rootEmpties;
}

export function limitNodes(nodes: i32): void {
  SearchState.nodeLimit = nodes;
}

function begin(deadline: f64): void {
  SearchState.deadline = deadline;
  SearchState.nodes = SearchState.nextCheck = 0;
  SearchState.isStopped = false;
  SearchState.move = -1;
}

export function searchRoot(depth: i32, alpha: i32, beta: i32, deadline: f64): i32 {
  begin(deadline);
  return search(rootOwn, rootFoe, SearchState.rootEmpties, alpha, beta, depth);
}

export function probeRoot(certainty: i32, alpha: i32, deadline: f64): i32 {
  begin(deadline);
  setCertainty(certainty);
  return probeEndgame(rootOwn, rootFoe, alpha, SearchState.rootEmpties);
}

export function wasStopped(): bool {
  return SearchState.isStopped;
}

export function bestMove(): i32 {
  return SearchState.move;
}

export function nodeCount(): i32 {
  return SearchState.nodes;
}
