// The other half of src/coach/kernel/weights.ts: packs the terms as the kernel unpacks them.

/** A binary range coder. `chance` is that of a 0, in `scale`. */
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
    write(bit, chance) {
      const bound = Math.floor(range / scale) * chance;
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

/** `terms` holds four whole numbers for each weight, of which the last is unused. Only a first twin's are read. */
export function packWeights(kernel, terms) {
  const count = Number(kernel.WEIGHT_COUNT);
  const twins = new Int32Array(kernel.memory.buffer, Number(kernel.TWINS), count);
  const memory = new Int16Array(kernel.memory.buffer);
  const [termCount, evenChance] = [Number(kernel.TERM_COUNT), Number(kernel.EVEN_CHANCE)];
  const encoder = rangeEncoder(Number(kernel.CHANCE_SCALE));

  function writeTerm(value, context) {
    for (let size = 0; size <= Math.abs(value); size++) {
      const goesOn = size < Math.abs(value);
      encoder.write(goesOn, kernel.chanceOf(context, size));
      kernel.adaptChance(context, size, goesOn);
    }
    if (value) encoder.write(value < 0, evenChance);
  }

  kernel.resetChances();
  for (let weight = 0; weight < count; weight++) {
    for (let term = 0; term < termCount; term++) {
      const value = terms[twins[weight] * 4 + term];
      // The contexts of later terms are worked out from this memory.
      memory[kernel.termAddress(weight, term) / 2] = value;
      if (twins[weight] === weight) writeTerm(value, kernel.contextOf(weight, term));
    }
  }
  return encoder.finish();
}
