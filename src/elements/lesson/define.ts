import '../puzzle/define.js';
import '../replay/define.js';
import { defineElement } from '../shared/define.js';
import { ReversiLesson, type FinishedDetail } from './reversi-lesson.js';

defineElement('reversi-lesson', ReversiLesson);

declare global {
  interface HTMLElementTagNameMap {
    'reversi-lesson': ReversiLesson;
  }
  interface GlobalEventHandlersEventMap {
    'reversi-finished': CustomEvent<FinishedDetail>;
  }
}
