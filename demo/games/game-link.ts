// A link that ends in #game=f5d6… opens the review of that finished game.
import type { Position, ReversiGame, Square } from '../reversi.js';
import { Notice } from '../shared/notice.js';
import { text } from '../texts/index.js';

const PREFIX = '#game=';

export const gameInAddress = (): string | null =>
  location.hash.startsWith(PREFIX) ? location.hash.slice(PREFIX.length).toLowerCase() : null;

function putInAddress(transcript: string | null): void {
  const address = new URL(location.href);
  address.hash = transcript ? PREFIX + transcript : '';
  history.replaceState(history.state, '', address);
}

/** Only a finished game may be linked, since the review of an unfinished one would play a round for its owner. */
function faultIn(transcript: string, start: Position): string | undefined {
  let position = start;
  for (const [index, square] of (transcript.match(/..?/g) ?? []).entries()) {
    if (!position.legalMoves().includes(square as Square)) return text('linkBadMove', { count: index + 1 });
    position = position.play(square as Square);
  }
  return position.turn ? text('linkUnfinished') : undefined;
}

/** Opens the game in the address, now and whenever it changes, and keeps the game under review there. */
export async function followGameLinks(game: ReversiGame, start: Position): Promise<void> {
  const isArcade = game.edition === 'arcade';
  const notice = new Notice('alert');
  let isOpening = false;

  async function review(transcript: string): Promise<boolean> {
    // The player's own round, after a reload. Its review knows which side was theirs.
    if (transcript === game.state.transcript && !isArcade) return game.review();
    // A review never opens over a round. The Nook keeps its round behind the menu, and the Arcade shows the linked one.
    if (isArcade) game.moves = transcript;
    else await game.menu();
    return game.review(transcript);
  }

  /** Resolves to the reason, if the review did not open. */
  async function tryToOpen(transcript: string): Promise<string | undefined> {
    if (isArcade && game.state.transcript && !game.state.result) return text('linkDuringRound');
    isOpening = true;
    const isOpen = await review(transcript);
    isOpening = false;
    if (isOpen) return undefined;
    game.moves = undefined;
    return text('linkNoReview');
  }

  async function open(): Promise<void> {
    const transcript = gameInAddress();
    if (transcript === null) return;
    const refusal = faultIn(transcript, start) ?? (await tryToOpen(transcript));
    putInAddress(refusal ? null : transcript);
    if (refusal) notice.show(refusal);
  }

  await game.ready;
  game.addEventListener('reversi-screen', ({ detail }) => {
    if (isOpening) return;
    const isReview = detail.screen === 'review';
    putInAddress(isReview ? game.state.transcript : null);
    if (!isReview) game.moves = undefined;
  });
  addEventListener('hashchange', () => void open());
  await open();
}
