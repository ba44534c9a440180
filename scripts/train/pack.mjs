// Writes the weights file that src/coach/kernel/weights.ts reads.

/** A binary range coder. `probability` is that of a 0, as a fraction of `scale`. */
function rangeEncoder(scale) {
  const bytes = [];
  let low = 0;
  let range = 2 ** 32 - 1;
  function shift() {
    bytes.push(Math.floor(low / 2 ** 24));
    low = (low % 2 ** 24) * 256;
    range *= 256;
  }
  return {
    write(bit, probability) {
      const bound = Math.floor(range / scale) * probability;
      if (bit) low += bound;
      range = bit ? range - bound : bound;
      if (low >= 2 ** 32) {
        low -= 2 ** 32;
        for (let at = bytes.length - 1; ++bytes[at] === 256; at--) bytes[at] = 0;
      }
      while (range < 2 ** 24) shift();
    },
    finish() {
      for (let left = 4; left; left--) shift();
      return Uint8Array.from(bytes);
    },
  };
}

/**
 * `head` is an Int16Array in the kernel's order. `precisions` has a number for each row, and `rows` has their weights,
 * each a multiple of its row's step.
 */
export function packWeights(kernel, { head, precisions, rows }) {
  const width = rows.length / precisions.length;
  const even = Number(kernel.EVEN_PROBABILITY);
  const encoder = rangeEncoder(Number(kernel.PROBABILITY_SCALE));

  function writeSize(value, context) {
    for (let size = 0; size <= value; size++) {
      encoder.write(size < value, kernel.probabilityOf(context, size));
      kernel.adaptProbability(context, size, size < value);
    }
  }

  kernel.resetProbabilities();
  precisions.forEach((precision, row) => {
    writeSize(precision, kernel.precisionContext(precisions[row - 1] ?? 0, precisions[row - 3] ?? 0));
    for (let unit = 0; precision && unit < width; unit++) {
      const steps = rows[row * width + unit] / kernel.quantizationStep(precision);
      writeSize(Math.abs(steps), kernel.weightContext(precision, unit));
      if (steps) encoder.write(steps < 0, even);
    }
  });
  return Buffer.concat([new Uint8Array(head.buffer), encoder.finish()]);
}
