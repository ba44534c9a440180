import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { importBundled } from '../../scripts/build/bundle.mjs';

const { replayTranscript, Position } = await importBundled('src/engine/replay.ts', 'src/engine/position.ts');

/** The first `count` transcripts of the data folder's XOT list. */
export const readOpenings = (data, count) => readFileSync(join(data, 'xot-openings.txt'), 'utf8').split('\n', count);

/** Plays one game to its end, and gives by how many pieces the first player, who has `side`, won or lost. */
export async function playGame(first, second, { side, seed, opening = '' }) {
  let position = replayTranscript(opening).at(-1)?.after ?? Position.start;
  while (position.turn) {
    position = position.play(await (position.turn === side ? first(position, seed) : second(position, seed + 1)));
  }
  const { black, white } = position.count();
  return side === 'black' ? black - white : white - black;
}

/** The score in percent of games with these margins: a draw counts half. */
export const scoreOf = (margins) =>
  (50 * margins.reduce((sum, margin) => sum + 1 + Math.sign(margin), 0)) / margins.length;

/**
 * Plays on from each transcript twice, once with each colour, and gives the first player's score in percent: a draw counts half.
 * A player is `(position, seed) => square`, and may be asynchronous. Every game and player has a seed of its own.
 */
export async function playMatch(first, second, openings) {
  const margins = [];
  for (const opening of openings) {
    for (const side of ['black', 'white']) {
      margins.push(await playGame(first, second, { side, seed: 2 * margins.length + 2, opening }));
    }
  }
  return scoreOf(margins);
}
