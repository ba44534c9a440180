import { importBundled } from '../../scripts/build/bundle.mjs';

const { pickRandom, seededRandomInt } = await importBundled('src/engine/random.ts');

export const DIAGONAL_NEIGHBOURS = { a1: 'b2', h1: 'g2', a8: 'b7', h8: 'g7' };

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
export function casualPerson(position, seed) {
  const { black, white } = position.count();
  const roll = seededRandomInt(seed, black + white);
  const moves = position.legalMoves();
  if (roll(5) === 0) return pickRandom(moves, roll);
  const likings = moves.map((move) => lookAhead(position.play(move), position.turn, 1));
  const favourites = moves.filter((_, index) => likings[index] === Math.max(...likings));
  return pickRandom(favourites, roll);
}
