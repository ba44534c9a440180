// The kernel's exports. src/coach/search/kernel-exports.ts describes them for TypeScript.
import { Bits } from './bits';
import { probe, setCertainty } from './endgame';
import { prepareFlips } from './flips';
import { search } from './midgame';
import { preparePatterns, setFeatures } from './patterns';
import { Run } from './state';
import { ageTable } from './table';

export { CERTAIN } from './endgame';
export { PIECE } from './evaluation';
export { PACKED } from './layout';
export { useEmptyTable, useLastingTable } from './table';
export { unpackWeights } from './weights';

// The rules, for the trainer and the tests.
export { flipsOf } from './flips';
export { moveCount, movesOf } from './moves';
export { stablePieces } from './stability';

// For the trainer, which packs the weights with the same model that unpacks them.
export { ROWS } from './layout';
export { HEAD_SIZE, ROW_COUNT, WIDTH } from './network';
export { adaptProbability, EVEN, PROBABILITY_SCALE, probabilityOf, resetProbabilities } from './probabilities';
export { MAX_PRECISION, precisionContext, stepOf, weightContext } from './weights';

prepareFlips();
preparePatterns();

let rootOwn: u64 = 0;
let rootFoe: u64 = 0;

/** Sets the position to search. The side to move must have a move. Gives its number of empty squares. */
export function setRoot(own: u64, foe: u64, emptiesToWinner: bool): i32 {
  rootOwn = own;
  rootFoe = foe;
  Run.rootEmpties = Bits.count(~(own | foe));
  Run.emptiesToWinner = emptiesToWinner;
  setFeatures(own, foe);
  ageTable();
  return Run.rootEmpties;
}

export function limitNodes(nodes: i32): void {
  Run.nodeLimit = nodes;
}

function begin(deadline: f64): void {
  Run.deadline = deadline;
  Run.nodes = Run.nextLook = 0;
  Run.isStopped = false;
  Run.move = -1;
}

export function searchRoot(depth: i32, alpha: i32, beta: i32, deadline: f64): i32 {
  begin(deadline);
  return search(rootOwn, rootFoe, Run.rootEmpties, alpha, beta, depth);
}

export function probeRoot(certainty: i32, alpha: i32, deadline: f64): i32 {
  begin(deadline);
  setCertainty(certainty);
  return probe(rootOwn, rootFoe, alpha, Run.rootEmpties);
}

export function wasStopped(): bool {
  return Run.isStopped;
}

export function bestMove(): i32 {
  return Run.move;
}

export function nodeCount(): i32 {
  return Run.nodes;
}
