// Six models of people, weakest first. None uses the coach's evaluation or the Rival's way of choosing.
import { importBundled } from '../../scripts/build/bundle.mjs';
import { casualPerson, DIAGONAL_NEIGHBOURS } from './casual-person.js';

const { bestMove, chooseMove, pickRandom, seededRandomInt } = await importBundled(
  'src/engine/index.ts',
  'src/engine/random.ts',
);

export const diceFor = (position, seed) => seededRandomInt(seed, position.count().black, position.count().white);

export function favourite(position, seed, likingOf) {
  const moves = position.legalMoves();
  const likings = moves.map(likingOf);
  const favourites = moves.filter((_, index) => likings[index] === Math.max(...likings));
  return pickRandom(favourites, diceFor(position, seed));
}

export const isDiagonalToEmptyCorner = (position, move) =>
  Object.entries(DIAGONAL_NEIGHBOURS).some(([corner, neighbour]) => move === neighbour && !position.at(corner));

export const isCorner = (move) => move in DIAGONAL_NEIGHBOURS;

/** Follows the usual tips: take a corner, give none, keep off its diagonal neighbour, and flip few pieces at first. */
function tipFollower(position, seed) {
  const { black, white } = position.count();
  return favourite(position, seed, (move) => {
    const after = position.play(move);
    const givesCorner = after.turn !== position.turn && after.legalMoves().some(isCorner);
    const flips = position.flips(move).length * (black + white < 44 ? -1 : 1);
    return 100 * isCorner(move) - 50 * givesCorner - 30 * isDiagonalToEmptyCorner(position, move) + flips;
  });
}

export const MODELLED_PLAYERS = {
  Greedy: (position, seed) => favourite(position, seed, (move) => position.flips(move).length),
  'Corners, then greedy': (position, seed) => chooseMove(position, 'casual', seed),
  Casual: casualPerson,
  'Follows the tips': tipFollower,
  'Counts moves': (position, seed) => chooseMove(position, 'thoughtful', seed),
  'Hard without slips': (position) => bestMove(position),
};
