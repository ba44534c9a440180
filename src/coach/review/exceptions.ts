// Where the best move goes against one of the game's tips: what its line shows to make that safe.
import { CORNERS, opponent, type Square } from '../../engine/notation.js';
import { emptiesOf } from '../search/board.js';
import { EARLY, emptyCornerBeside, movesOf } from './features.js';
import { canReach, cornersTaken, positionAfter, type Lines } from './lines.js';

export interface Exception {
  code:
    | 'OutOfReach'
    | 'OwnCorner'
    | 'Traded'
    | 'LostAnyway'
    | 'NotWorthTaking'
    | 'Sacrificed'
    | 'CornerWaits'
    | 'CornerCosts'
    | 'EnoughMoves';
  corner?: Square;
  /** The corner that is had in return. */
  gained?: Square;
  count?: number;
}

const FEWER_MOVES = 3;

/** Against "Stay off the squares beside an empty corner". */
function besideCorner({ played, better }: Lines): Exception | undefined {
  const [{ before, square, side }] = better;
  const corner = emptyCornerBeside(before, square);
  if (!corner) return undefined;
  const foe = opponent(side);
  const own = cornersTaken(better, side);
  if (own.includes(corner)) return { code: 'OwnCorner', corner };
  if (!canReach(better, foe, corner)) return { code: 'OutOfReach', corner };
  if (!cornersTaken(better, foe).includes(corner)) return { code: 'NotWorthTaking', corner };
  if (own.length) return { code: 'Traded', corner, gained: own[0] };
  return { code: cornersTaken(played, foe).includes(corner) ? 'LostAnyway' : 'Sacrificed', corner };
}

/** Against "Take corners". */
function cornerLeft({ better }: Lines): Exception | undefined {
  const [{ before, square, side }] = better;
  const corner = before.legalMoves().find((move) => CORNERS.includes(move));
  if (!corner || CORNERS.includes(square)) return undefined;
  const isKept = cornersTaken(better, side).includes(corner) || canReach(better.slice(1), side, corner);
  return { code: isKept ? 'CornerWaits' : 'CornerCosts', corner };
}

/** Against "Early on, having choices matters more than having pieces". */
function fewerChoices({ played, better }: Lines): Exception | undefined {
  const [{ before, flipped, side }] = better;
  const [otherwise, count] = [played, better].map((line) => movesOf(positionAfter(line, 2), side).length);
  const isGreedy = emptiesOf(before) > EARLY && flipped.length > played[0].flipped.length;
  return isGreedy && count && count <= otherwise - FEWER_MOVES ? { code: 'EnoughMoves', count } : undefined;
}

export function findExceptions(lines: Lines): Exception[] {
  const [left, beside] = [cornerLeft(lines), besideCorner(lines)];
  // One sentence about a corner is enough.
  return [left, beside?.corner === left?.corner ? undefined : beside, fewerChoices(lines)].filter((each) => !!each);
}
