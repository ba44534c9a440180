// The kernel's network in floating point, with backpropagation. fit.mjs drives it.
import * as net from '../../../src/coach/kernel/network';
import { initPatternTables } from '../../../src/coach/kernel/patterns';
import { INPUT_COUNT, INPUTS, INPUTS_PER_VIEW, setInputs, SHARED_INPUTS } from './inputs';
import { FREQUENCIES, GRADIENTS, HEAD, MEAN_SQUARES, MEANS, ROW_BYTES } from './memory';
import { sampleAt } from './samples';
import { changeRows, sumRows, Vector } from './vectors';

export * from '../../../src/coach/kernel/network';
export { FREQUENCIES, HEAD, ROW_RATES, WEIGHT_ROWS_ADDRESS, SAMPLES } from './memory';
export { SAMPLE_BYTES, seedRandom, shuffle, toSamples } from './samples';

initPatternTables();

/** A larger error, in pieces, counts as this one (Huber's loss), so that a game with a blunder in it weighs less. */
const MAX_ERROR: f32 = 12;
const POOL_FACTOR: f32 = 1 / f32(net.POOL_DIVISOR);

// One sample's values, and the gradients on the way back.
const ZERO = memory.data(ROW_BYTES, 16);
const SHARED = memory.data(ROW_BYTES, 16);
const VIEW_UNITS = memory.data(net.BOARD_SYMMETRIES * ROW_BYTES, 16);
const POOLED = memory.data(ROW_BYTES, 16);
const HIDDEN = memory.data(ROW_BYTES, 16);
const HIDDEN_GRADIENT = memory.data(ROW_BYTES, 16);
const POOLED_GRADIENT = memory.data(ROW_BYTES, 16);
const VIEW_CHANGE = memory.data(ROW_BYTES, 16);
const SHARED_CHANGE = memory.data(ROW_BYTES, 16);

function inputsOf(view: i32): usize {
  return INPUTS + (SHARED_INPUTS + view * INPUTS_PER_VIEW) * 4;
}

/** The score in pieces for the current inputs. `phase` and `biases` are byte offsets in the head. */
function forward(phase: usize, biases: usize): f32 {
  sumRows(SHARED, ZERO, INPUTS, SHARED_INPUTS);
  Vector.clear(POOLED);
  for (let view = 0; view < net.BOARD_SYMMETRIES; view++) {
    const units = VIEW_UNITS + view * ROW_BYTES;
    sumRows(units, SHARED, inputsOf(view), INPUTS_PER_VIEW);
    Vector.rectify(units, units);
    Vector.addScaled(POOLED, units, POOL_FACTOR);
  }
  Vector.clear(HIDDEN);
  Vector.addScaled(HIDDEN, HEAD + biases, 1);
  for (let unit = 0; unit < net.LAYER_WIDTH; unit++) {
    Vector.addScaled(HIDDEN, HEAD + phase + unit * ROW_BYTES, load<f32>(unit * 4, POOLED));
  }
  Vector.rectify(HIDDEN, HIDDEN);
  const output =
    load<f32>(HEAD + biases + ROW_BYTES) +
    Vector.dot(HIDDEN, HEAD + phase + net.OUTPUT_WEIGHTS_OFFSET * 4) +
    Vector.dot(POOLED, HEAD + phase + net.SKIP_WEIGHTS_OFFSET * 4);
  return output * f32(net.PIECES_PER_OUTPUT_UNIT);
}

/** Adds to the head's gradients, and changes the rows at once. */
function backward(phase: usize, biases: usize, error: f32, rowRate: f32): void {
  store<f32>(GRADIENTS + biases + ROW_BYTES, load<f32>(GRADIENTS + biases + ROW_BYTES) + error);
  Vector.addScaled(GRADIENTS + phase + net.OUTPUT_WEIGHTS_OFFSET * 4, HIDDEN, error);
  Vector.addScaled(GRADIENTS + phase + net.SKIP_WEIGHTS_OFFSET * 4, POOLED, error);
  Vector.gate(HIDDEN_GRADIENT, HEAD + phase + net.OUTPUT_WEIGHTS_OFFSET * 4, error, HIDDEN);
  Vector.addScaled(GRADIENTS + biases, HIDDEN_GRADIENT, 1);
  for (let unit = 0; unit < net.LAYER_WIDTH; unit++) {
    const weights = phase + unit * ROW_BYTES;
    const direct = error * load<f32>(HEAD + phase + (net.SKIP_WEIGHTS_OFFSET + unit) * 4);
    store<f32>(unit * 4, direct + Vector.dot(HIDDEN_GRADIENT, HEAD + weights), POOLED_GRADIENT);
    Vector.addScaled(GRADIENTS + weights, HIDDEN_GRADIENT, load<f32>(unit * 4, POOLED));
  }
  Vector.clear(SHARED_CHANGE);
  for (let view = 0; view < net.BOARD_SYMMETRIES; view++) {
    Vector.gate(VIEW_CHANGE, POOLED_GRADIENT, POOL_FACTOR * rowRate, VIEW_UNITS + view * ROW_BYTES);
    changeRows(VIEW_CHANGE, inputsOf(view), INPUTS_PER_VIEW);
    Vector.addScaled(SHARED_CHANGE, VIEW_CHANGE, 1);
  }
  changeRows(SHARED_CHANGE, INPUTS, SHARED_INPUTS);
}

/** One step of Adam on the head. */
function changeHead(rate: f32): void {
  for (let at = 0; at < net.HEAD_SIZE * 4; at += 4) {
    const gradient = load<f32>(at, GRADIENTS);
    // Without the small term, the means of an unused weight would decay into subnormal numbers, which are slow.
    const mean = f32(0.9) * load<f32>(at, MEANS) + f32(0.1) * gradient + f32(1e-20);
    const meanSquare = f32(0.995) * load<f32>(at, MEAN_SQUARES) + f32(0.005) * gradient * gradient + f32(1e-20);
    store<f32>(at, mean, MEANS);
    store<f32>(at, meanSquare, MEAN_SQUARES);
    store<f32>(at, load<f32>(at, HEAD) + (rate * mean) / (sqrt(meanSquare) + f32(0.001)), HEAD);
    store<f32>(at, 0, GRADIENTS);
  }
}

/** Learns from a batch of samples, or at rates of 0 only measures. Gives the sum of their squared errors, in pieces. */
export function learn(first: i32, end: i32, rowRate: f32, headRate: f32): f64 {
  let squares: f64 = 0;
  for (let index = first; index < end; index++) {
    const empties = setInputs(sampleAt(index));
    const phase = net.gamePhaseOf(empties) * net.WEIGHTS_PER_PHASE * 4;
    const biases = (net.BIASES_OFFSET + empties * net.BIASES_SIZE) * 4;
    const error = load<f32>(sampleAt(index), 16) - forward(phase, biases);
    squares += error * error;
    if (headRate)
      backward(phase, biases, min(max(error, -MAX_ERROR), MAX_ERROR) / f32(net.PIECES_PER_OUTPUT_UNIT), rowRate);
  }
  if (headRate) changeHead(headRate);
  return squares;
}

/** Sets FREQUENCIES from these samples. */
export function countRows(first: i32, end: i32): void {
  memory.fill(FREQUENCIES, 0, net.WEIGHT_ROW_COUNT * 4);
  for (let index = first; index < end; index++) {
    setInputs(sampleAt(index));
    for (let input = 0; input < INPUT_COUNT; input++) {
      const at = load<i32>(input * 4, INPUTS) * 4;
      store<i32>(at, load<i32>(at, FREQUENCIES) + 1, FREQUENCIES);
    }
  }
  for (let at = 0; at < net.WEIGHT_ROW_COUNT * 4; at += 4) {
    store<f32>(at, f32(load<i32>(at, FREQUENCIES)) / f32(end - first), FREQUENCIES);
  }
}
