// The games that the review and the solver are measured on. Both were tuned on others: seeds under 1,000, and the first
// 1,000 rows.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { importBundled } from '../../scripts/build/bundle.mjs';
import { casualPerson } from './casual-person.js';

const { chooseMove, otherSide, parseTranscript, Position } = await importBundled(
  'src/engine/index.ts',
  'src/engine/notation.ts',
);

export const FIRST_SEED = 1000;
const FIRST_ROW = 1000;

/** A whole game. A player is `(position, seed) => square`, and may be asynchronous. */
export async function playGame(players, seed) {
  const moves = [];
  let position = Position.start;
  while (position.turn) {
    moves.push(await players[position.turn](position, 2 * seed + Number(position.turn === 'white')));
    position = position.play(moves.at(-1));
  }
  return { start: Position.start, moves, count: position.count() };
}

/** Games that the casual model lost as `learner`: as many to Medium as to Hard, and as many with each colour. */
export async function casualLosses(count, firstSeed = FIRST_SEED) {
  const losses = [];
  for (let seed = firstSeed; losses.length < count; seed++) {
    const learner = losses.length % 2 ? 'white' : 'black';
    const level = losses.length % 4 < 2 ? 'medium' : 'hard';
    const computer = (position, each) => chooseMove(position, level, each);
    const game = await playGame({ [learner]: casualPerson, [otherSide(learner)]: computer }, seed);
    if (game.count[learner] < game.count[otherSide(learner)]) losses.push({ ...game, learner, level });
  }
  return losses;
}

/** Games spread evenly over the rows of games.tsv from `firstRow` to `lastRow`. */
export function tournamentGames(data, count, firstRow = FIRST_ROW, lastRow = undefined) {
  const rows = readFileSync(join(data, 'games.tsv'), 'utf8').trim().split('\n').slice(1).slice(firstRow, lastRow);
  return Array.from({ length: count }, (_, index) => {
    const [transcript] = rows[Math.floor((index * rows.length) / count)].split('\t');
    return { start: Position.start, moves: parseTranscript(transcript), learner: null };
  });
}
