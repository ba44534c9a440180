// Models of beginners, of players with one planted habit, and of strong ones. None uses the coach or its ideas.
import { importBundled } from '../../scripts/build/bundle.mjs';
import { DIAGONAL_NEIGHBOURS } from './casual-person.js';
import { diceFor, favourite, isCorner, isDiagonalToEmptyCorner, MODELLED_PLAYERS } from './modelled-players.js';

const { chooseMove, pickRandom } = await importBundled('src/engine/index.ts', 'src/engine/random.ts');

const replies = (position, move) => {
  const after = position.play(move);
  return after.turn === position.turn ? [] : after.legalMoves();
};

const isBesideEmptyCorner = (position, move) =>
  Object.keys(DIAGONAL_NEIGHBOURS).some(
    (corner) =>
      !position.at(corner) && [0, 1].every((at) => Math.abs(corner.charCodeAt(at) - move.charCodeAt(at)) <= 1),
  );

/** Likes corners, and dislikes offering one or playing diagonally to an empty one. */
const cornerSense = (position, move) =>
  100 * isCorner(move) - 50 * replies(position, move).some(isCorner) - 30 * isDiagonalToEmptyCorner(position, move);

const fewReplies = (position, move) => -replies(position, move).length;

/** Plays as `habit` in `share` of its moves, unless that gives no move, and otherwise as `usual`. */
const sometimes = (share, habit, usual) => (position, seed) =>
  (diceFor(position, seed + 1e6)(100) < 100 * share && habit(position, seed)) || usual(position, seed);

const by = (liking) => (position, seed) => favourite(position, seed, (move) => liking(position, move));

function playsByCorner(position, seed) {
  const moves = position.legalMoves();
  const risky = moves.filter((move) => isBesideEmptyCorner(position, move));
  return !moves.some(isCorner) && risky.length && pickRandom(risky, diceFor(position, seed));
}

const ignoresCorners = by(
  (position, move) => (isCorner(move) ? -1000 : cornerSense(position, move)) + fewReplies(position, move),
);
const seesNoCorner = (position, seed) => position.legalMoves().some(isCorner) && ignoresCorners(position, seed);
const { 'Counts moves': thoughtful, 'Follows the tips': tipFollower } = MODELLED_PLAYERS;

/** For each habit, the idea that it goes against and the models that have it. */
export const PLANTED = {
  greed: {
    idea: 'quiet-moves',
    players: [
      MODELLED_PLAYERS.Greedy,
      by((position, move) => cornerSense(position, move) + position.flips(move).length),
    ],
  },
  'carelessness by corners': {
    idea: 'guard-corners',
    players: [
      by((position, move) => 100 * isCorner(move) + fewReplies(position, move)),
      sometimes(0.4, playsByCorner, thoughtful),
      sometimes(0.4, playsByCorner, tipFollower),
    ],
  },
  'overlooking corners': {
    idea: 'take-corners',
    players: [ignoresCorners, sometimes(0.7, seesNoCorner, thoughtful), sometimes(0.7, seesNoCorner, tipFollower)],
  },
};

/** The four models that read no further than one reply. */
export const BEGINNERS = Object.values(MODELLED_PLAYERS).slice(0, 4);

export const STRONG = [MODELLED_PLAYERS['Hard without slips'], (position, seed) => chooseMove(position, 'hard', seed)];
