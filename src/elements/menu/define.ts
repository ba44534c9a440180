import { define } from '../shared/define.js';
import { ReversiMenu, type ModeDetail } from './reversi-menu.js';

define('reversi-menu', ReversiMenu);

declare global {
  interface HTMLElementTagNameMap {
    'reversi-menu': ReversiMenu;
  }
  interface GlobalEventHandlersEventMap {
    'reversi-mode': CustomEvent<ModeDetail>;
  }
}
