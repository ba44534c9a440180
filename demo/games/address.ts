import type { Mode, ReversiGame } from '../reversi.js';
import { gameInAddress } from './game-link.js';

/** How the player came to this entry of the history. A reload keeps it, and a link just followed has none. */
type Arrival = 'link' | 'menu';

/** Unchecked: the tag refuses a mode that it does not have, and shows its menu. */
export const modeInAddress = (): Mode | null => new URLSearchParams(location.search).get('mode') as Mode | null;

function addressOf(mode: Mode | null): URL {
  const address = new URL(location.href);
  if (mode) address.searchParams.set('mode', mode);
  else address.searchParams.delete('mode');
  return address;
}

/** Keeps the mode on show in the address, so that a reload returns to its round and Back leads to the menu. */
export async function keepRoundInAddress(game: ReversiGame): Promise<void> {
  let isSteppingBack = false;

  function writeAddress(): void {
    const { mode } = game.state;
    if (isSteppingBack || mode === modeInAddress()) return;
    if (!modeInAddress()) {
      history.pushState('menu' satisfies Arrival, '', addressOf(mode));
    } else if (!mode && history.state === ('menu' satisfies Arrival)) {
      // The menu is the entry before this one. Going there keeps the history from growing with each round.
      isSteppingBack = true;
      history.back();
    } else {
      history.replaceState(history.state, '', addressOf(mode));
    }
  }

  function followHistory(): void {
    const mode = modeInAddress();
    if (isSteppingBack) {
      isSteppingBack = false;
      writeAddress();
    } else if (gameInAddress() !== null) {
      // The entry is a review's, which opens from the menu. Its mode must not begin a round.
      history.replaceState('link' satisfies Arrival, '', addressOf(game.state.mode));
    } else if (mode !== game.state.mode) {
      void (mode ? game.start(mode) : game.menu());
    }
  }

  await game.ready;
  if (!history.state) {
    const { mode, result } = game.state;
    history.replaceState('link' satisfies Arrival, '', addressOf(mode));
    // Only a reload brings an end card back. A link asks for a game.
    if (mode && result) await game.start(mode);
  }
  game.addEventListener('reversi-screen', writeAddress);
  game.addEventListener('reversi-start', writeAddress);
  addEventListener('popstate', followHistory);
  writeAddress();
}
