// Chooses a weight's three whole-number terms together. Most weights are used in only a part of the game, where one
// term can stand in for the others, and a term of 0 is almost free to store.

/** Roughly what a term costs to pack. */
const bitsOf = (term) => (term ? 3 + 1.5 * Math.log2(Math.abs(term)) : 0);

const near = (value) => new Set([0, Math.floor(value), Math.ceil(value)]);

/**
 * `terms` are in steps, `uses` counts the positions that use the weight in each phase, and `curves` holds each phase's
 * slope and bend. Gives the terms with the least sum of squared errors, plus `bitPrice` for each bit.
 */
export function roundTerms([level, slope, bend], uses, curves, bitPrice) {
  const total = uses.reduce((sum, count) => sum + count, 0);
  let best = { cost: Infinity, terms: [0, 0, 0] };
  if (!total) return best.terms;
  for (const wholeBend of near(bend)) {
    for (const wholeSlope of near(slope)) {
      let [sum, squares] = [0, 0];
      uses.forEach((count, phase) => {
        const rest = level + (slope - wholeSlope) * curves[2 * phase] + (bend - wholeBend) * curves[2 * phase + 1];
        sum += count * rest;
        squares += count * rest * rest;
      });
      for (const wholeLevel of near(sum / total)) {
        const error = squares - 2 * wholeLevel * sum + wholeLevel * wholeLevel * total;
        const cost = error + bitPrice * (bitsOf(wholeLevel) + bitsOf(wholeSlope) + bitsOf(wholeBend));
        if (cost < best.cost) best = { cost, terms: [wholeLevel, wholeSlope, wholeBend] };
      }
    }
  }
  return best.terms;
}
