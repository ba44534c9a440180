import { ReversiGame } from '../reversi.js';
import { pretendWallet } from './pretend-wallet.js';
import type { Choices } from './snippet.js';

/** A game that touches neither the visitor's own rounds nor their coins. */
export function createPreview(): ReversiGame {
  const game = new ReversiGame();
  game.storageKey = 'preview';
  game.wallet = pretendWallet();
  return game;
}

export function showPreview(game: ReversiGame, { attributes, colours }: Choices): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value) game.setAttribute(name, value === true ? '' : value);
    else game.removeAttribute(name);
  }
  game.removeAttribute('style');
  for (const [name, value] of colours) game.style.setProperty(name, value);
}
