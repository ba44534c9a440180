// Fits the network to self-play records: stochastic gradient descent on the rows, and Adam on the head.
import { compileAssemblyScript } from '../build/kernel.mjs';
import { choosePrecisions, dequantize, quantizeRows, weightsFile } from './quantize.mjs';

/** The part of a position's target that comes from the next position's. */
const LAMBDA = 0.75;
const BATCH = 1024;
const ROW_RATE = 0.5;
const HEAD_RATE = 0.004;
/** A row that is used more often than this learns more slowly, by the square root of its frequency. */
const COMMON = 0.0002;
/** How many samples the rows' frequencies are counted on. */
const COUNTED = 4_000_000;
/** After the coarse rows are rounded, the rest make up for it on this many samples, at this part of the usual rates. */
const REPAIR = { samples: 3_000_000, rate: 0.06 };
const PAGE_BYTES = 2 ** 16;

/** A learner, and views of its memory, which has room for `sampleBytes` of samples. */
async function createModel(sampleBytes) {
  const wasm = await compileAssemblyScript('scripts/train/learner');
  const learner = (await WebAssembly.instantiate(wasm)).instance.exports;
  const constants = Object.entries(learner).filter(([, value]) => value instanceof WebAssembly.Global);
  const shape = Object.fromEntries(constants.map(([name, value]) => [name, Number(value)]));
  learner.memory.grow(Math.ceil((shape.SAMPLES + sampleBytes) / PAGE_BYTES));
  const floats = (address, length) => new Float32Array(learner.memory.buffer, address, length);
  const rowWeights = shape.WEIGHT_ROW_COUNT * shape.LAYER_WIDTH;
  return {
    learner,
    shape,
    weights: floats(shape.WEIGHT_ROWS_ADDRESS, rowWeights + shape.HEAD_SIZE),
    rows: floats(shape.WEIGHT_ROWS_ADDRESS, rowWeights),
    head: floats(shape.HEAD, shape.HEAD_SIZE),
    frequencies: floats(shape.FREQUENCIES, shape.WEIGHT_ROW_COUNT),
    rowRates: floats(shape.ROW_RATES, shape.WEIGHT_ROW_COUNT),
  };
}

/** Every phase starts with the same random head. The patterns' rows start at zero, where the unused ones stay. */
function initialize({ rows, head, shape }, roll) {
  const { LAYER_WIDTH, GAME_PHASE_COUNT, WEIGHTS_PER_PHASE, OUTPUT_WEIGHTS_OFFSET, EMPTY_COUNT_OFFSET } = shape;
  const phase = Float32Array.from({ length: WEIGHTS_PER_PHASE }, (_, index) => {
    return index < OUTPUT_WEIGHTS_OFFSET ? (roll(601) - 300) / 1000 : index % 2 ? 0.25 : -0.25;
  });
  for (let index = 0; index < GAME_PHASE_COUNT; index++) head.set(phase, index * WEIGHTS_PER_PHASE);
  rows.fill(0.1, EMPTY_COUNT_OFFSET * LAYER_WIDTH);
}

/** Appends the samples of some files of records after sample `first`, and gives their end. */
function addSamples({ learner, shape }, first, files) {
  return files.reduce((end, records) => {
    new Uint8Array(learner.memory.buffer, shape.SAMPLES + end * shape.SAMPLE_BYTES, records.length).set(records);
    return learner.toSamples(end, end + records.length / shape.SAMPLE_BYTES, LAMBDA);
  }, first);
}

/** One pass over some samples, during which the rates fall in a straight line between two parts of the usual. */
function learnFrom(learner, first, end, fromRate, toRate) {
  for (let at = first; at < end; at += BATCH) {
    const rate = fromRate + ((toRate - fromRate) * (at - first)) / (end - first);
    learner.learn(at, Math.min(at + BATCH, end), rate * ROW_RATE, rate * HEAD_RATE);
  }
}

/** Rounds the rows that are not of full precision, and keeps them from learning. */
function freezeCoarseRows(kernel, model, precisions) {
  const { LAYER_WIDTH, ROW_SCALE } = model.shape;
  quantizeRows(kernel, model, precisions).forEach((weight, index) => {
    const row = Math.floor(index / LAYER_WIDTH);
    if (precisions[row] === Number(kernel.MAX_PRECISION)) return;
    model.rows[index] = weight / ROW_SCALE;
    model.rowRates[row] = 0;
  });
}

/**
 * Learns from the files of records in `training`, going on from `checkpoint`, or else from the kernel's weights. Gives
 * the next checkpoint, the weights file, and the root mean square error on the files in `heldOut`: at first, after
 * learning, and after rounding.
 */
export async function fit(kernel, { training, heldOut, checkpoint, epochs, rate, targetBytes, roll }) {
  const model = await createModel([...training, ...heldOut].reduce((sum, { length }) => sum + length, 0));
  const { learner, weights, frequencies, rowRates } = model;
  if (checkpoint) weights.set(checkpoint);
  else dequantize(kernel, model);
  if (!weights.some(Boolean)) initialize(model, roll);
  const first = addSamples(model, 0, heldOut);
  const end = addSamples(model, first, training);
  const measure = () => Math.sqrt(learner.learn(0, first, 0, 0) / first);
  const firstError = measure();

  learner.seedRandom(roll(2 ** 31));
  for (let epoch = 0; epoch < epochs; epoch++) {
    learner.shuffle(first, end);
    if (!epoch) {
      learner.countRows(first, Math.min(first + COUNTED, end));
      rowRates.set(frequencies.map((frequency) => 1 / Math.sqrt(1 + frequency / COMMON)));
    }
    learnFrom(learner, first, end, rate * (1 - epoch / epochs), rate * (1 - (epoch + 1) / epochs));
  }
  const unrounded = { checkpoint: weights.slice(), unroundedError: measure() };

  const precisions = choosePrecisions(kernel, model, targetBytes);
  freezeCoarseRows(kernel, model, precisions);
  learnFrom(learner, first, Math.min(first + REPAIR.samples, end), REPAIR.rate, 0);
  const file = weightsFile(kernel, model, precisions);
  return { ...unrounded, firstError, error: measure(), samples: end - first, file };
}
