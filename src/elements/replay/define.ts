import '../board/define.js';
import '../words/define.js';
import { define } from '../shared/define.js';
import { ReversiReplay, type StepDetail } from './reversi-replay.js';

define('reversi-replay', ReversiReplay);

declare global {
  interface HTMLElementTagNameMap {
    'reversi-replay': ReversiReplay;
  }
  interface GlobalEventHandlersEventMap {
    'reversi-step': CustomEvent<StepDetail>;
  }
}
