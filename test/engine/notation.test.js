import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { parseTranscript } from '../../src/engine/notation.js';

describe('parseTranscript', () => {
  it('reads any case and any white space between squares', () => {
    assert.deepEqual(parseTranscript(' F5d6\n\tC3 '), ['f5', 'd6', 'c3']);
    assert.deepEqual(parseTranscript(''), []);
  });

  it('names the first thing that is not a square', () => {
    assert.throws(() => parseTranscript('f5z9c3'), /"f5z9c3" .* move 2 is "z9", not a square from a1 to h8/);
    assert.throws(() => parseTranscript('f5d'), /move 2 is "d"/);
    assert.throws(() => parseTranscript(null), /null .* use a string/);
  });

  it('refuses more than a game can hold', () => {
    assert.equal(parseTranscript('a1'.repeat(60)).length, 60);
    assert.throws(() => parseTranscript('a1'.repeat(61)), /at most 60 moves/);
    assert.throws(() => parseTranscript('a1'.repeat(1e6)), /"(a1){40}…" .* at most 1000 characters/);
  });
});
