import { html, type TemplateResult } from 'lit';
import type { Count, Square } from '../../engine/notation.js';
import type { Position } from '../../engine/position.js';
import type { Messages } from '../../i18n/messages.js';
import type { Edition } from '../../model/editions.js';
import type { Mark } from '../../model/marks.js';
import type { Placement } from './placement.js';
import type { ReversiBoard, SelectDetail } from './reversi-board.js';
import type { Announcer, GameContext } from './state.js';

export interface BoardProps {
  /** The position and the moves that led to it. A `MoveTreeCursor` fits. */
  game: { position: Position; moves: readonly Placement[]; lastMove?: { square?: Square } };
  context: Omit<GameContext, 'moves'>;
  edition: Edition;
  messages: Messages | undefined;
  announcer: Announcer;
  /** No move is offered. */
  isWaiting?: boolean;
  hint?: Square;
  marks?: readonly Mark[];
  onPlay(square: Square): void;
  /** For any other square. By default the board says why it cannot be played. */
  onIllegal?(square: Square): void;
  /** Receives the counts as drawn, which trail the position while pieces flip. */
  onCountDrawn?: (count: Count) => void;
}

/** The interactive board of any element that has one. */
export function renderBoard(props: BoardProps): TemplateResult {
  const { position, moves, lastMove } = props.game;
  const onSelect = ({ target, detail: { square, legal } }: CustomEvent<SelectDetail>): void => {
    if (legal && !props.isWaiting) props.onPlay(square);
    else if (props.onIllegal) props.onIllegal(square);
    else (target as ReversiBoard).run('whatIf', square);
  };
  return html`<reversi-board
    part="board"
    exportparts="frame, coordinates, square"
    interactive
    .edition=${props.edition}
    .position=${String(position)}
    .lastMove=${lastMove?.square}
    .hintSquare=${props.hint}
    .messages=${props.messages}
    .announcer=${props.announcer}
    .context=${{ ...props.context, moves }}
    .extraMarks=${props.marks}
    .waiting=${props.isWaiting ?? false}
    .onCountDrawn=${props.onCountDrawn}
    @reversi-select=${onSelect}
  ></reversi-board>`;
}
