// Fits the weights to scored positions by stochastic gradient descent, then rounds them a part at a time, so that
// those not yet rounded make up for the error.
import { roundTerms } from './round.mjs';

/** One position in so many is kept out of the fit, to measure it by. Neighbours are alike, so they go in runs. */
const HELD_OUT = 40;
const RUN = 4096;
/** Where each part ends among the weights, and the rate of the pass after it. The coarsest steps are fixed first. */
const roundingStages = (kernel) => [
  [kernel.weightsOfPatterns(2), 0.0005],
  [Number(kernel.COARSE_WEIGHTS), 0.0003],
  [Number(kernel.OWN_MOVES), 0.00005],
];

const sizeOf = (set) => {
  let size = 0;
  for (let rest = set; rest; rest &= rest - 1) size++;
  return size;
};

/** For each position, the `width` weights that it uses. The last is that of its number of empty squares. */
function weightsUsed(kernel, boards, width) {
  const { buffer } = kernel.memory;
  const [ownMoves, foeMoves, empties] = [kernel.OWN_MOVES, kernel.FOE_MOVES, kernel.EMPTIES].map(Number);
  const centres = new Int32Array(buffer, Number(kernel.CENTRES), Number(kernel.FEATURES));
  const twins = new Int32Array(buffer, Number(kernel.TWINS), Number(kernel.WEIGHT_COUNT));
  const memory = new Int16Array(buffer);
  const halves = new Int32Array(boards.buffer);
  const used = new Int32Array((boards.length / 2) * width);
  for (let position = 0, end = 0; end < used.length; position++) {
    const [own, foe, at] = [boards[2 * position], boards[2 * position + 1], 4 * position];
    const features = kernel.setFeatures(own, foe) >> 1;
    for (let each = 0; each < centres.length; each++) used[end++] = twins[centres[each] + memory[features + each]];
    used[end++] = ownMoves + kernel.moveCount(own, foe);
    used[end++] = foeMoves + kernel.moveCount(foe, own);
    used[end++] = empties + sizeOf(~(halves[at] | halves[at + 2])) + sizeOf(~(halves[at + 1] | halves[at + 3]));
  }
  return used;
}

/** Gives the whole-number terms, four to a weight, and the root mean square error on the held-out positions. */
export function fit(kernel, { boards, targets }, { epochs, bitPrice, roll }) {
  if (Number(kernel.TERM_COUNT) !== 3) throw new Error('The fit knows three terms: a level, a slope and a bend.');
  const count = Number(kernel.WEIGHT_COUNT);
  const phases = Number(kernel.PHASES);
  const width = Number(kernel.FEATURES) + 3;
  const used = weightsUsed(kernel, boards, width);
  const noEmpties = Number(kernel.EMPTIES);
  const phaseAt = Uint8Array.from({ length: count - noEmpties }, (_, empties) => kernel.phaseOf(empties));
  const curves = Float32Array.from({ length: 2 * phases }, (_, at) => kernel.curve(1 + (at & 1), at >> 1));
  // Three terms, and then 1 while the weight is free to move.
  const terms = Float32Array.from({ length: count * 4 }, (_, at) => Number((at & 3) === 3));

  const all = new Int32Array(targets.length).map((_, position) => position);
  const isHeldOut = (position) => Math.floor(position / RUN) % HELD_OUT === 0;
  const [learnt, heldOut] = [all.filter((position) => !isHeldOut(position)), all.filter(isHeldOut)];

  const phaseOf = (position) => phaseAt[used[(position + 1) * width - 1] - noEmpties];
  const uses = new Uint32Array(count * phases);
  for (const position of learnt) {
    const phase = phaseOf(position);
    for (let each = position * width; each < (position + 1) * width; each++) uses[used[each] * phases + phase]++;
  }

  function pass(positions, rate) {
    let squares = 0;
    for (const position of positions) {
      const first = position * width;
      const phase = phaseOf(position);
      const slope = curves[2 * phase];
      const bend = curves[2 * phase + 1];
      let error = targets[position];
      for (let each = first; each < first + width; each++) {
        const at = used[each] * 4;
        error -= terms[at] + terms[at + 1] * slope + terms[at + 2] * bend;
      }
      squares += error * error;
      // Far from the middle of the game the curves are large, and a full step would overshoot.
      const step = (rate * error * 3) / (2 + slope * slope + bend * bend);
      for (let each = first; each < first + width; each++) {
        const at = used[each] * 4;
        const move = step * terms[at + 3];
        terms[at] += move;
        terms[at + 1] += move * slope;
        terms[at + 2] += move * bend;
      }
    }
    return Math.sqrt(squares / positions.length);
  }

  function learn(rate) {
    for (let last = learnt.length - 1; last > 0; last--) {
      const other = roll(last + 1);
      [learnt[last], learnt[other]] = [learnt[other], learnt[last]];
    }
    pass(learnt, rate);
  }

  const rounded = new Int16Array(count * 4);
  function round(weight) {
    const step = kernel.stepOf(weight);
    const whole = roundTerms(
      terms.subarray(weight * 4, weight * 4 + 3).map((term) => term / step),
      uses.subarray(weight * phases, (weight + 1) * phases),
      curves,
      (bitPrice * learnt.length) / step ** 2,
    );
    rounded.set(whole, weight * 4);
    terms.set([...whole.map((term) => term * step), 0], weight * 4);
  }

  for (let epoch = 0; epoch < epochs; epoch++) learn(0.0024 * 0.2 ** (epoch / Math.max(epochs - 1, 1)));
  const unrounded = pass(heldOut, 0);
  let weight = 0;
  for (const [end, rate] of roundingStages(kernel)) {
    for (; weight < end; weight++) round(weight);
    learn(rate);
  }
  for (; weight < count; weight++) round(weight);
  return { terms: rounded, unrounded, error: pass(heldOut, 0) };
}
