import { html, type TemplateResult } from 'lit';
import type { Side, Square } from '../../engine/notation.js';
import type { Messages } from '../../i18n/messages.js';
import { EDITIONS, type Edition } from '../../model/editions.js';
import type { Cursor } from '../../study/cursor.js';
import { piece } from '../art/pieces.js';
import { marksFor, type Note } from '../board/notes.js';
import type { ReversiBoard, SelectDetail } from '../board/reversi-board.js';
import type { Narrator, Story } from '../board/story.js';

/** Discs suit a club's page better than gems. */
export const DEFAULT_EDITION: Edition = 'arcade';

/** A side's piece on a scrap of board, which keeps it visible on a page of any colour. */
export const chip = (edition: Edition, side: Side): TemplateResult =>
  html`<span class="chip ${EDITIONS[edition].pieces}">${piece(edition, side)}</span>`;

export const faultBox = (title: string, cause: string): TemplateResult =>
  html`<p class="fault" part="error"><b>${title}</b> ${cause}</p>`;

interface Board {
  cursor: Cursor;
  edition: Edition;
  messages: Messages | undefined;
  narrator: Narrator;
  story: Pick<Story, 'you' | 'names'>;
  isWaiting?: boolean;
  hint?: Square;
  notes?: Note[];
  /** Hears a legal move. The board itself says why another square cannot be played. */
  onPlay(square: Square): void;
}

/** The board at a cursor, to play on. */
export function board(view: Board): TemplateResult {
  const { start, position, shown, lastMove } = view.cursor;
  const onSelect = ({ target, detail: { square, legal } }: CustomEvent<SelectDetail>): void => {
    if (legal) view.onPlay(square);
    else (target as ReversiBoard).run('whatIf', square);
  };
  return html`<reversi-board
    part="board"
    exportparts="frame, coordinates, square"
    interactive
    .edition=${view.edition}
    .position=${String(position)}
    .lastMove=${lastMove?.square}
    .hintSquare=${view.hint}
    .messages=${view.messages}
    .narrator=${view.narrator}
    .story=${{ ...view.story, start: String(start), moves: shown.map(({ square }) => square) }}
    .notes=${marksFor(view.notes)}
    .waiting=${view.isWaiting ?? false}
    @reversi-select=${onSelect}
  ></reversi-board>`;
}
