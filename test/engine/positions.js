import fc from 'fast-check';
import { Position } from '../../src/engine/index.js';
import { parseTranscript } from '../../src/engine/notation.js';

export const after = (transcript) =>
  parseTranscript(transcript).reduce((position, move) => position.play(move), Position.start);

/** Checks a property with a fixed seed, so that a failure repeats. */
export const forAll = (arbitrary, numRuns, predicate) =>
  fc.assert(fc.property(arbitrary, predicate), { seed: 1, numRuns });

/** Position strings of any density and balance, reachable or not: long runs and stuck sides are common. */
export const anyText = fc
  .tuple(
    fc
      .constantFrom('XO-', 'XO----', 'XXXXOOOO-', 'XOOOOOO-', 'XXXXXXO-', 'XXXXXXXXXXXXO--')
      .chain((marks) => fc.noBias(fc.array(fc.constantFrom(...marks), { minLength: 64, maxLength: 64 }))),
    fc.constantFrom('X', 'O'),
  )
  .map(([cells, side]) => `${cells.join('')} ${side}`);

/** Unfinished positions from random play, with `min` to `max` empty squares. */
export const played = (min, max) =>
  fc
    .noBias(fc.array(fc.nat(999), { minLength: 60 - max, maxLength: 60 - min, size: 'max' }))
    .map((choices) =>
      choices.reduce((position, choice) => {
        const moves = position.legalMoves();
        return moves.length ? position.play(moves[choice % moves.length]) : position;
      }, Position.start),
    )
    .filter((position) => position.turn !== null);

/** A position from its top rows; the others are empty. */
export const drawn = (rows, side = 'X') => Position.parse(`${rows.join('').padEnd(64, '-')} ${side}`);
