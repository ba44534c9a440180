// Why a move is a mistake: the first thing that a player can see to differ between the two lines.
import { CORNERS, opponent, type Side, type Square } from '../../engine/notation.js';
import type { Position } from '../../engine/position.js';
import { emptiesOf } from '../search/board.js';
import {
  EARLY,
  EDGES,
  emptyCornerBeside,
  exposedPieces,
  isCentral,
  movesOf,
  regionOf,
  safePieces,
} from './features.js';
import { canReach, cornersTaken, LINE_LENGTH, positionAfter, type Line, type Lines } from './lines.js';

/** What the words of a reason name. */
export interface Evidence {
  /** How many moves into the lines it shows. */
  length: number;
  squares?: Square[];
  /** A figure in the played line, and the same figure in the better one. */
  counts?: [played: number, better: number];
}

/** `side` made the move. */
type Rule = (lines: Lines, side: Side) => Evidence | undefined;

// How far a figure must differ between the lines. Smaller gaps are too often seen after good moves as well.
const MOVES_GAP = 3;
const EXPOSED_GAP = 3;
const SAFE_GAP = 4;
/** Eleven moves against fourteen would teach nothing. */
const PLAIN_RATIO = 1.4;
const FEW_MOVES = 8;
const EDGE_PIECES = 2;
const LARGEST_REGION = 5;

const lengthTo = (line: Line, square: Square): number => line.findIndex((step) => step.square === square) + 1;

/** A corner that `side` takes in one line only, and that no other corner makes up for. */
function extraCorner(line: Line, other: Line, side: Side): Evidence | undefined {
  const lead = (each: Line): number => cornersTaken(each, side).length - cornersTaken(each, opponent(side)).length;
  const [taken, otherwise] = [cornersTaken(line, side), cornersTaken(other, side)];
  const corner = taken.find((each) => !otherwise.includes(each));
  if (!corner || taken.length <= otherwise.length || lead(line) <= lead(other)) return undefined;
  return { length: lengthTo(line, corner), squares: [corner] };
}

/** `side` loses every piece in one line only. */
function wipeOut(line: Line, other: Line, side: Side): Evidence | undefined {
  const isWipedOut = (each: Line): boolean => !positionAfter(each, Infinity).count()[side];
  return isWipedOut(line) && !isWipedOut(other) ? { length: line.length } : undefined;
}

function cornerMissed({ played, better }: Lines, side: Side): Evidence | undefined {
  const evidence = extraCorner(better, played, side);
  return evidence?.length === 1 ? evidence : undefined;
}

function cornerOffered({ played, better }: Lines, side: Side): Evidence | undefined {
  const foe = opponent(side);
  if (cornersTaken(better, foe).length > cornersTaken(played, foe).length) return undefined;
  const corner = movesOf(played[0].after, foe).find(
    (move) => CORNERS.includes(move) && move !== better[0].square && !canReach(better, foe, move),
  );
  return corner && { length: 1, squares: [corner] };
}

/** The played square is beside an empty corner, and the better one is not. */
function besideCorner({ played, better }: Lines, side: Side): Evidence | undefined {
  const [{ before, square }] = played;
  const corner = emptyCornerBeside(before, square);
  if (!corner || emptyCornerBeside(before, better[0].square)) return undefined;
  // The warning would mislead if the corner is won all the same, or lost either way.
  if (cornersTaken(played, side).includes(corner) || cornersTaken(better, opponent(side)).includes(corner))
    return undefined;
  return { length: 1, squares: [corner] };
}

function diagonalToCorner(lines: Lines, side: Side): Evidence | undefined {
  return EDGES.flat().includes(lines.played[0].square) ? undefined : besideCorner(lines, side);
}

function centreLeft({ played: [move], better: [best] }: Lines): Evidence | undefined {
  const isEarly = emptiesOf(move.before) > EARLY;
  return isEarly && isCentral(best.square) && !isCentral(move.square) ? { length: 1 } : undefined;
}

function forcedPass({ played, better }: Lines, side: Side): Evidence | undefined {
  const lengthToPass = (line: Line): number => line.findIndex(({ passed }) => passed === side) + 1;
  const length = lengthToPass(played);
  return length && length <= LINE_LENGTH && !lengthToPass(better) ? { length } : undefined;
}

/** Pieces on one edge that the other side flips, and then holds for good. */
function edgeLost({ played, better }: Lines, side: Side): Evidence | undefined {
  const [end, betterEnd] = [positionAfter(played, LINE_LENGTH), positionAfter(better, Infinity)];
  const lost = safePieces(end, opponent(side)).filter(
    (square) => played[0].after.at(square) === side && betterEnd.at(square) !== opponent(side),
  );
  const squares = EDGES.map((edge) => edge.filter((square) => lost.includes(square))).find(
    ({ length }) => length >= EDGE_PIECES,
  );
  return squares && { length: Math.min(LINE_LENGTH, played.length), squares };
}

/** The first of `lengths` after which a figure is higher in the played line by `gap`, or lower if that is negative. */
function differenceIn(
  { played, better }: Lines,
  lengths: number[],
  gap: number,
  figure: (position: Position) => number | undefined,
): Evidence | undefined {
  for (const length of lengths) {
    const positions = [positionAfter(played, length), positionAfter(better, length)];
    // At the end of the game, only the count is left to tell.
    if (positions.some(({ turn }) => !turn)) break;
    const [one, other] = positions.map((position) => figure(position));
    if (one === undefined || other === undefined) continue;
    const isPlain = Math.max(one, other) >= PLAIN_RATIO * Math.min(one, other);
    if (isPlain && (one - other) / gap >= 1) return { length, counts: [one, other] };
  }
  return undefined;
}

const choicesOf = (side: Side) => (position: Position) => movesOf(position, side).length || undefined;

function fewMoves(lines: Lines, side: Side): Evidence | undefined {
  const evidence = differenceIn(lines, [2, 4], -MOVES_GAP, choicesOf(side));
  return evidence?.counts && evidence.counts[0] <= FEW_MOVES ? evidence : undefined;
}

/** Safe pieces count only if the other side's do not make up for them. */
function safeDifference(lines: Lines, owner: Side, gap: number): Evidence | undefined {
  const safe = (side: Side) => (position: Position) => safePieces(position, side).length;
  const evidence = differenceIn(lines, [2, 4, LINE_LENGTH], gap, safe(owner));
  if (!evidence) return undefined;
  const [one, other] = [lines.played, lines.better].map((line) => {
    const position = positionAfter(line, evidence.length);
    return safe(owner)(position) - safe(opponent(owner))(position);
  });
  return (one - other) / gap >= 1 ? evidence : undefined;
}

/** A small region of empty squares, which one of the two moves enters, is finished by different sides. */
function regionLost({ played, better }: Lines, side: Side): Evidence | undefined {
  for (const [{ before, square }] of [played, better]) {
    const squares = regionOf(before, square);
    const lastIn = (line: Line): Line[number] | undefined =>
      line.filter((step) => squares.includes(step.square)).at(squares.length - 1);
    const last = lastIn(played);
    if (squares.length <= LARGEST_REGION && last?.side === opponent(side) && lastIn(better)?.side === side)
      return { length: lengthTo(played, last.square), squares };
  }
  return undefined;
}

function lastMoveLost({ played, better }: Lines, side: Side): Evidence | undefined {
  const [last, betterLast] = [played[played.length - 1], better[better.length - 1]];
  if (last.after.turn || betterLast.after.turn || last.side === side || betterLast.side !== side) return undefined;
  return { length: played.length };
}

/** In the order in which they are tried. */
export const RULES = {
  'wiped-out': ({ played, better }, side) => wipeOut(played, better, side),
  'wipe-out-missed': ({ played, better }, side) => wipeOut(better, played, opponent(side)),
  'corner-missed': cornerMissed,
  'corner-offered': cornerOffered,
  'corner-lost': ({ played, better }, side) => extraCorner(played, better, opponent(side)),
  'corner-forgone': ({ played, better }, side) => extraCorner(better, played, side),
  'forced-pass': forcedPass,
  'diagonal-to-corner': diagonalToCorner,
  'edge-lost': edgeLost,
  'few-moves': fewMoves,
  'safe-pieces-given': (lines, side) => safeDifference(lines, opponent(side), SAFE_GAP),
  'safe-pieces-missed': (lines, side) => safeDifference(lines, side, -SAFE_GAP),
  'region-lost': regionLost,
  'moves-given': (lines, side) => differenceIn(lines, [1, 3], MOVES_GAP, choicesOf(opponent(side))),
  'pieces-exposed': (lines, side) =>
    differenceIn(lines, [1, 2, 4, LINE_LENGTH], EXPOSED_GAP, (position) => exposedPieces(position, side).length),
  'last-move-lost': lastMoveLost,
  'beside-corner': besideCorner,
  'centre-left': centreLeft,
} satisfies Record<string, Rule>;

export type ReasonCode = keyof typeof RULES;

export interface Reason extends Evidence {
  code: ReasonCode;
}

export function findReason(lines: Lines): Reason | undefined {
  for (const [code, rule] of Object.entries(RULES) as [ReasonCode, Rule][]) {
    const evidence = rule(lines, lines.played[0].side);
    if (evidence) return { code, ...evidence };
  }
  return undefined;
}
