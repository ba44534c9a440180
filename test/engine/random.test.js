import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { hashIntegers, seededRandomInt } from '../../src/engine/random.js';

describe('randomness', () => {
  it('hashes to a uint32 that depends on order, sign and high bits', () => {
    const hashes = [[0], [0, 0], [1], [-1], [2 ** 32 - 1], [2 ** 32], [2 ** 52], [1, 2], [2, 1]].map((all) =>
      hashIntegers(...all),
    );
    assert.equal(new Set(hashes).size, hashes.length);
    for (const hash of hashes) assert.equal(hash >>> 0, hash);
  });

  it('rolls every pair equally often over consecutive seeds', () => {
    const counts = Array(16).fill(0);
    for (let seed = 0; seed < 16_000; seed++) {
      const roll = seededRandomInt(seed);
      counts[roll(4) * 4 + roll(4)]++;
    }
    for (const count of counts) assert.ok(Math.abs(count - 1000) < 120, String(counts));
  });
});
