import '../board/define.js';
import { defineElement } from '../shared/define.js';
import '../menu/define.js';
import '../wallet/define.js';
import '../words/define.js';
import type { GameEventDetails } from './controllers/host-events.js';
import { ReversiGame } from './reversi-game.js';

defineElement('reversi-game', ReversiGame);

type GameEvents = { [Type in keyof GameEventDetails]: CustomEvent<GameEventDetails[Type]> };

declare global {
  interface HTMLElementTagNameMap {
    'reversi-game': ReversiGame;
  }
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges into the DOM's own interface
  interface GlobalEventHandlersEventMap extends GameEvents {}
}
