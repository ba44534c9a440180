import type { GameEventDetails, ReversiGame } from '../reversi.js';

const EVENTS_KEPT = 50;
const TYPES: (keyof GameEventDetails)[] = [
  'reversi-screen',
  'reversi-start',
  'reversi-move',
  'reversi-pass',
  'reversi-end',
  'reversi-undo',
  'reversi-review',
  'reversi-error',
];

/** Lists the game's latest events, newest first. */
export function logEvents(game: ReversiGame, list: HTMLOListElement): void {
  for (const type of TYPES) {
    game.addEventListener(type, ({ detail }) => {
      const item = document.createElement('li');
      item.append(Object.assign(document.createElement('b'), { textContent: type }), ` ${JSON.stringify(detail)}`);
      list.prepend(item);
      list.children.item(EVENTS_KEPT)?.remove();
    });
  }
}
