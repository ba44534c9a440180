import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { importBundled } from '../../scripts/build/bundle.mjs';

const { replay, Position } = await importBundled('src/engine/replay.ts', 'src/engine/position.ts');

/** The first `count` transcripts of the data folder's XOT list. */
export const readOpenings = (data, count) => readFileSync(join(data, 'xot-openings.txt'), 'utf8').split('\n', count);

/**
 * Plays on from each transcript twice, once with each colour, and gives the first player's score in percent: a draw counts half.
 * A player is `(position, seed) => square`, and may be asynchronous. Every game and player has a seed of its own.
 */
export async function playMatch(first, second, openings) {
  let points = 0;
  let seed = 0;
  for (const opening of openings) {
    for (const side of ['black', 'white']) {
      let position = replay(opening).at(-1)?.after ?? Position.start;
      seed += 2;
      while (position.turn) {
        position = position.play(await (position.turn === side ? first(position, seed) : second(position, seed + 1)));
      }
      const { black, white } = position.count();
      points += (1 + Math.sign(side === 'black' ? black - white : white - black)) / 2;
    }
  }
  return (100 * points) / (2 * openings.length);
}
