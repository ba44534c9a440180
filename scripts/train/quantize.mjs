// Turns the learner's weights into the kernel's integers, within a budget of bytes, and back.
import { packWeights } from './pack.mjs';

const MAX_WEIGHT = 127;
/** The range in which to look for the price of a bit, as powers of two. */
const PRICE_EXPONENTS = [-30, 0];
const PRICE_SEARCH_STEPS = 9;

/** Roughly what it costs to pack a weight of so many steps. */
const bitsOf = (steps) => (steps ? 2.6 + 1.5 * Math.log2(Math.abs(steps)) : 1.2);

function roundTo(value, step) {
  const most = Math.floor(MAX_WEIGHT / step);
  return step * Math.min(Math.max(Math.round(value / step), -most), most);
}

/** Where the kernel keeps a weight of the head. It pairs the second layer's, as its dot products take them. */
function kernelIndexOf(index, { LAYER_WIDTH, WEIGHTS_PER_PHASE, BIASES_OFFSET, OUTPUT_WEIGHTS_OFFSET }) {
  const inPhase = index % WEIGHTS_PER_PHASE;
  const [from, to] = [Math.floor(inPhase / LAYER_WIDTH), inPhase % LAYER_WIDTH];
  const isPaired = index < BIASES_OFFSET && inPhase < OUTPUT_WEIGHTS_OFFSET;
  return isPaired ? index - inPhase + (from & ~1) * LAYER_WIDTH + 2 * to + (from & 1) : index;
}

function quantizeHead({ head, shape }) {
  const integers = new Int16Array(head.length);
  head.forEach((weight, index) => (integers[kernelIndexOf(index, shape)] = Math.round(weight * shape.HEAD_SCALE)));
  return integers;
}

/** Gives the learner the weights that the kernel has loaded. */
export function dequantize(kernel, { head, rows, shape }) {
  const { buffer } = kernel.memory;
  const kernelHead = new Int16Array(buffer, Number(kernel.PACKED_WEIGHTS_ADDRESS), head.length);
  const kernelRows = new Int8Array(buffer, Number(kernel.WEIGHT_ROWS_ADDRESS), rows.length);
  head.set(head.map((_, index) => kernelHead[kernelIndexOf(index, shape)] / shape.HEAD_SCALE));
  rows.set(rows.map((_, index) => kernelRows[index] / shape.ROW_SCALE));
}

/** For each precision, each row's squared error times its frequency, and its bits. */
function costsOf(kernel, { rows, frequencies, shape: { LAYER_WIDTH, ROW_SCALE } }) {
  return Array.from({ length: Number(kernel.MAX_PRECISION) + 1 }, (_, precision) => {
    const step = kernel.quantizationStep(precision);
    const [errors, bits] = [new Float32Array(frequencies.length), new Float32Array(frequencies.length)];
    rows.forEach((weight, index) => {
      const row = Math.floor(index / LAYER_WIDTH);
      const rounded = precision && roundTo(weight * ROW_SCALE, step);
      errors[row] += frequencies[row] * (weight * ROW_SCALE - rounded) ** 2;
      if (precision) bits[row] += bitsOf(rounded / step);
    });
    return { errors, bits };
  });
}

/** The learner's rows in the kernel's integers, at the given precision for each. */
export function quantizeRows(kernel, { rows, shape: { LAYER_WIDTH, ROW_SCALE } }, precisions) {
  return new Int8Array(rows.length).map((_, index) => {
    const precision = precisions[Math.floor(index / LAYER_WIDTH)];
    return precision && roundTo(rows[index] * ROW_SCALE, kernel.quantizationStep(precision));
  });
}

/** The weights file, at the given precision for each row. */
export const weightsFile = (kernel, model, precisions) =>
  packWeights(kernel, { head: quantizeHead(model), precisions, rows: quantizeRows(kernel, model, precisions) });

/** A precision for each row, which spends at most `targetBytes` where they lower the error most. */
export function choosePrecisions(kernel, model, targetBytes) {
  const costs = costsOf(kernel, model);
  const precisionsAt = (exponent) =>
    new Uint8Array(model.frequencies.length).map((_, row) => {
      const totals = costs.map(({ errors, bits }) => errors[row] + 2 ** exponent * bits[row]);
      return totals.indexOf(Math.min(...totals));
    });
  let [tooLow, enough] = PRICE_EXPONENTS;
  for (let step = 0; step < PRICE_SEARCH_STEPS; step++) {
    const middle = (tooLow + enough) / 2;
    if (weightsFile(kernel, model, precisionsAt(middle)).length > targetBytes) tooLow = middle;
    else enough = middle;
  }
  return precisionsAt(enough);
}
