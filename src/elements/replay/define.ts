import '../board/define.js';
import '../words/define.js';
import { defineElement } from '../shared/define.js';
import { ReversiReplay, type StepDetail } from './reversi-replay.js';

defineElement('reversi-replay', ReversiReplay);

declare global {
  interface HTMLElementTagNameMap {
    'reversi-replay': ReversiReplay;
  }
  interface GlobalEventHandlersEventMap {
    'reversi-step': CustomEvent<StepDetail>;
  }
}
