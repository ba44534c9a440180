import { defineElement } from '../shared/define.js';
import type { ErrorDetail } from '../shared/events.js';
import { ReversiBoard, type SelectDetail } from './reversi-board.js';

defineElement('reversi-board', ReversiBoard);

declare global {
  interface HTMLElementTagNameMap {
    'reversi-board': ReversiBoard;
  }
  interface GlobalEventHandlersEventMap {
    'reversi-select': CustomEvent<SelectDetail>;
    'reversi-error': CustomEvent<ErrorDetail>;
  }
}
