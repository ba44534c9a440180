// The other half of src/coach/kernel/weights.ts: packs the terms that are in the kernel's memory.

/** A binary range coder. `chance` is that of a 0, in 4096. */
function rangeEncoder() {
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
      const bound = Math.floor(range / 4096) * chance;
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
  const stored = new Int16Array(kernel.memory.buffer, Number(kernel.TERMS), count * 4);
  for (let at = 0; at < stored.length; at++) stored[at] = terms[twins[at >> 2] * 4 + (at & 3)];

  const encoder = rangeEncoder();
  const chances = [];
  for (let weight = 0; weight < count; weight++) {
    for (let term = 0; term < 3 && twins[weight] === weight; term++) {
      const value = stored[weight * 4 + term];
      const context = kernel.contextOf(weight, term);
      for (let size = 0; size <= Math.abs(value); size++) {
        const at = context * 16 + Math.min(size, 15);
        const chance = chances[at] ?? 2048;
        const goesOn = size < Math.abs(value);
        encoder.write(goesOn, chance);
        chances[at] = goesOn ? chance - (chance >> 5) : chance + ((4096 - chance) >> 5);
      }
      if (value) encoder.write(value < 0, 2048);
    }
  }
  return encoder.finish();
}
