import { defineElement } from '../shared/define.js';
import { ReversiMenu, type ModeDetail } from './reversi-menu.js';

defineElement('reversi-menu', ReversiMenu);

declare global {
  interface HTMLElementTagNameMap {
    'reversi-menu': ReversiMenu;
  }
  interface GlobalEventHandlersEventMap {
    'reversi-mode': CustomEvent<ModeDetail>;
  }
}
