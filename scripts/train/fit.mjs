// Fits the weights to scored positions by stochastic gradient descent, then rounds them a part at a time, so that
// those not yet rounded make up for the error.

/** One position in so many is kept out of the fit, to measure it by. Neighbours are alike, so they go in runs. */
const HELD_OUT = 40;
const RUN = 4096;
const ROUNDING_STAGES = 4;

const sizeOf = (set) => {
  let size = 0;
  for (let rest = set; rest; rest &= rest - 1) size++;
  return size;
};

/** For each position, the `width` weights that it uses. The last is that of its number of empty squares. */
function weightsUsed(kernel, boards, width) {
  const { buffer } = kernel.memory;
  const counts = Number(kernel.COUNTS);
  const centres = new Int32Array(buffer, Number(kernel.CENTRES), width - 3);
  const twins = new Int32Array(buffer, Number(kernel.TWINS), Number(kernel.WEIGHT_COUNT));
  const memory = new Int16Array(buffer);
  const halves = new Int32Array(boards.buffer);
  const used = new Int32Array((boards.length / 2) * width);
  for (let position = 0, end = 0; end < used.length; position++) {
    const [own, foe, at] = [boards[2 * position], boards[2 * position + 1], 4 * position];
    const features = kernel.setFeatures(own, foe) >> 1;
    for (let each = 0; each < centres.length; each++) used[end++] = twins[centres[each] + memory[features + each]];
    used[end++] = counts + kernel.moveCount(own, foe);
    used[end++] = counts + 64 + kernel.moveCount(foe, own);
    used[end++] = counts + 128 + sizeOf(~(halves[at] | halves[at + 2])) + sizeOf(~(halves[at + 1] | halves[at + 3]));
  }
  return used;
}

/** Gives the whole-number terms, four to a weight, and the root mean square error on the held-out positions. */
export function fit(kernel, { boards, targets }, { epochs, rarity, roll }) {
  const count = Number(kernel.WEIGHT_COUNT);
  const width = Number(kernel.FEATURES) + 3;
  const used = weightsUsed(kernel, boards, width);
  const noEmpties = Number(kernel.COUNTS) + 128;
  const curves = Float32Array.from({ length: 32 }, (_, at) => kernel.curve(1 + (at & 1), at >> 1));
  // Three terms, and then 1 while the weight is free to move.
  const terms = Float32Array.from({ length: count * 4 }, (_, at) => Number((at & 3) === 3));
  const uses = new Uint32Array(count);

  const all = new Int32Array(targets.length).map((_, position) => position);
  const isHeldOut = (position) => Math.floor(position / RUN) % HELD_OUT === 0;
  const [learnt, heldOut] = [all.filter((position) => !isHeldOut(position)), all.filter(isHeldOut)];

  function pass(positions, rate, tally) {
    let squares = 0;
    for (const position of positions) {
      const first = position * width;
      const phase = (used[first + width - 1] - noEmpties) >> 2;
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
        if (tally) uses[used[each]]++;
      }
    }
    return Math.sqrt(squares / positions.length);
  }

  function learn(rate, tally = false) {
    for (let last = learnt.length - 1; last > 0; last--) {
      const other = roll(last + 1);
      [learnt[last], learnt[other]] = [learnt[other], learnt[last]];
    }
    pass(learnt, rate, tally);
  }

  const rounded = new Int16Array(count * 4);
  /** A rare weight's term must be larger to be worth the bits that it takes. */
  function round(weight) {
    const step = kernel.stepOf(weight);
    const pull = Math.min(0.04 + rarity / (uses[weight] + 1), 1.5);
    for (let at = weight * 4; at < weight * 4 + 3; at++) {
      const size = Math.abs(terms[at]) / step;
      rounded[at] = size < 0.5 + pull ? 0 : Math.sign(terms[at]) * Math.round(size - Math.min(pull, 0.3) / 2);
      terms[at] = rounded[at] * step;
    }
    terms[weight * 4 + 3] = 0;
  }

  for (let epoch = 0; epoch < epochs; epoch++) learn(0.0024 * 0.2 ** (epoch / Math.max(epochs - 1, 1)), epoch === 0);
  const unrounded = pass(heldOut, 0);
  // The coarsest steps come first among the weights, so the finest are the last to be fixed.
  const ends = [59_049, 118_098, 137_781, Number(kernel.COUNTS)];
  let weight = 0;
  for (let stage = 0; stage < ROUNDING_STAGES; stage++) {
    for (; weight < ends[stage]; weight++) round(weight);
    if (epochs > 3 || stage === ROUNDING_STAGES - 1) learn(stage < ROUNDING_STAGES - 1 ? 0.0005 : 0.00005);
  }
  for (; weight < count; weight++) round(weight);
  return { terms: rounded, unrounded, error: pass(heldOut, 0) };
}
