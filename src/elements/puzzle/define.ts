import '../board/define.js';
import '../words/define.js';
import { defineElement } from '../shared/define.js';
import { ReversiPuzzle, type AttemptDetail, type SolvedDetail } from './reversi-puzzle.js';

defineElement('reversi-puzzle', ReversiPuzzle);

declare global {
  interface HTMLElementTagNameMap {
    'reversi-puzzle': ReversiPuzzle;
  }
  interface GlobalEventHandlersEventMap {
    'reversi-attempt': CustomEvent<AttemptDetail>;
    'reversi-solved': CustomEvent<SolvedDetail>;
  }
}
