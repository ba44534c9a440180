// How strong the levels are against each other, against a model of a person, and against another program.
import { importBundled } from '../../scripts/build/bundle.mjs';
import { GRHINO, startGrhino } from './grhino.js';
import { playMatch, readOpenings } from './match.js';

const { bestMove, chooseMove, pick, seededDice } = await importBundled('src/engine/index.ts', 'src/engine/random.ts');

const GAMES = 1000;
const SLOW_GAMES = 400;
const DIAGONAL_NEIGHBOURS = { a1: 'b2', h1: 'g2', a8: 'b7', h8: 'g7' };

const level = (name) => (position, seed) => chooseMove(position, name, seed);
const fromStart = (games) => Array(games / 2).fill('');

function casualLiking(position, side) {
  const sign = (owner) => (owner ? (owner === side ? 1 : -1) : 0);
  const { black, white } = position.count();
  let liking = sign('black') * (black - white);
  for (const [corner, neighbour] of Object.entries(DIAGONAL_NEIGHBOURS)) {
    liking += position.at(corner) ? 10 * sign(position.at(corner)) : -5 * sign(position.at(neighbour));
  }
  return liking;
}

function lookAhead(position, side, depth) {
  if (!depth || !position.turn) return casualLiking(position, side);
  const likings = position.legalMoves().map((move) => lookAhead(position.play(move), side, depth - 1));
  return position.turn === side ? Math.max(...likings) : Math.min(...likings);
}

/** A model of a casual player, who sees a move and its reply, and plays one move in five at random. */
function casualPerson(position, seed) {
  const { black, white } = position.count();
  const roll = seededDice(seed, black + white);
  const moves = position.legalMoves();
  if (roll(5) === 0) return pick(moves, roll);
  const likings = moves.map((move) => lookAhead(position.play(move), position.turn, 1));
  const favourites = moves.filter((_, index) => likings[index] === Math.max(...likings));
  return pick(favourites, roll);
}

async function againstGrhino(data) {
  const grhino = startGrhino(4);
  try {
    return await playMatch(bestMove, grhino.play, readOpenings(data, SLOW_GAMES / 2));
  } finally {
    grhino.stop();
  }
}

export default async function levels({ data, report, skip }) {
  for (const [name, first, second, games, target] of [
    ['Medium against Easy', level('medium'), level('easy'), GAMES, { min: 84, max: 94 }],
    ['The casual model against Medium', casualPerson, level('medium'), GAMES, { min: 35, max: 60 }],
    ['Hard, slips included, against Medium', level('hard'), level('medium'), SLOW_GAMES, { min: 92 }],
    ['Thoughtful against Casual', level('thoughtful'), level('casual'), GAMES, { min: 94 }],
  ]) {
    report(`${name}, ${games} games`, await playMatch(first, second, fromStart(games)), { unit: '%', ...target });
  }

  const name = `Hint's search against GRhino at depth 4, ${SLOW_GAMES} games`;
  if (!GRHINO) skip(name, 'gtp-rhino is not installed');
  else if (!data) skip(name, 'give --data <folder with xot-openings.txt>');
  else report(name, await againstGrhino(data), { unit: '%', min: 85 });
}
