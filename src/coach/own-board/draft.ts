// A position while it is being set up. Unlike a `Position`, it keeps its side to move even if that side has no move.
import { squareIndex, type Side, type Square } from '../../engine/notation.js';
import { Position } from '../../engine/position.js';
import { playMoves } from '../../engine/replay.js';
import type { Game } from '../../files/game.js';
import type { ReviewedGame } from '../../plugins/coach-contract.js';
import { asRecord } from '../../runtime/fields.js';
import { deserializeGame, serializeGame } from '../review/screen/state.js';

export interface PositionDraft {
  /** The first 64 characters of a position string. */
  cells: string;
  turn: Side;
  /** The game that ends here, until the position is changed by hand. */
  game?: ReviewedGame['game'];
}

export type SetupBrush = Side | 'empty';

/** Why a draft cannot be played. */
export type SetupError = 'centre' | 'noMove' | 'over';

const CELLS = { black: 'X', white: 'O', empty: '-' };
const CENTRE: Square[] = ['d4', 'e4', 'd5', 'e5'];
/** In the order in which a handicap gives them. */
const HANDICAP_CORNERS: Square[] = ['a1', 'h8', 'h1', 'a8'];

export const draftOfPosition = (position: Position): PositionDraft => ({
  cells: String(position).slice(0, 64),
  turn: position.turn ?? 'black',
});

export function draftOfGame(game: Game): PositionDraft {
  const end = playMoves(game.start, game.moves).at(-1)?.after ?? game.start;
  return { ...draftOfPosition(end), game: game.moves.length ? serializeGame(game) : undefined };
}

/** Undefined for what is no draft. */
export function readDraft(written: unknown): PositionDraft | undefined {
  const { cells, turn } = asRecord(written);
  const isDraft = typeof cells === 'string' && /^[XO-]{64}$/.test(cells) && (turn === 'black' || turn === 'white');
  return isDraft ? (written as PositionDraft) : undefined;
}

export const draftToPosition = ({ cells, turn }: PositionDraft): Position => Position.parse(`${cells} ${CELLS[turn]}`);

export const draftToGame = (draft: PositionDraft): Game =>
  deserializeGame(draft.game) ?? { start: draftToPosition(draft), moves: [] };

export const isSameDraft = (a: PositionDraft, b: PositionDraft): boolean => a.cells === b.cells && a.turn === b.turn;

export function paintSquare(draft: PositionDraft, square: Square, colour: SetupBrush): PositionDraft {
  const cells = Array.from(draft.cells).with(squareIndex(square), CELLS[colour]).join('');
  return cells === draft.cells ? draft : { cells, turn: draft.turn };
}

/** The usual start, with so many corners given to black. */
export const handicapDraft = (corners: number): PositionDraft =>
  HANDICAP_CORNERS.slice(0, corners).reduce(
    (draft, corner) => paintSquare(draft, corner, 'black'),
    draftOfPosition(Position.start),
  );

/** A game with moves has none: there is something to step through even if it is over. */
export function findSetupError(draft: PositionDraft): SetupError | undefined {
  if (draft.game) return undefined;
  const position = draftToPosition(draft);
  if (!CENTRE.every((square) => position.at(square))) return 'centre';
  if (!position.turn) return 'over';
  return position.turn === draft.turn ? undefined : 'noMove';
}
