import type { ReversiGame, ScreenState, Square } from '../../reversi.js';
import { text } from '../../texts/index.js';
import { readLink } from './addresses.js';

const MENU: ScreenState = { name: 'menu' };

/** Only a finished game may be linked, since the review of an unfinished one would play a round for its owner. */
async function faultIn(transcript: string): Promise<string | undefined> {
  let position = (await import('../../reversi.js')).Position.start;
  for (const [index, square] of (transcript.match(/..?/g) ?? []).entries()) {
    if (!position.legalMoves().includes(square as Square)) return text('linkBadMove', { count: index + 1 });
    position = position.play(square as Square);
  }
  return position.turn ? text('linkUnfinished') : undefined;
}

async function review(game: ReversiGame, transcript: string): Promise<string | undefined> {
  const fault = await faultIn(transcript);
  if (fault) return fault;
  // A review never opens over play. The Nook keeps its round behind the menu, and the Arcade would lose it.
  if (game.edition !== 'arcade') await game.menu();
  else if (game.state.transcript && !game.state.result) return text('linkDuringRound');
  return (await game.review(transcript)) || game.state.screen === 'review' ? undefined : text('linkNoReview');
}

/** Shows what an address asks for. Resolves to a text if the visitor is owed a reason why not. */
export async function followLink(game: ReversiGame, address: URL): Promise<string | undefined> {
  const { mode, screen, game: transcript } = readLink(address);
  if (transcript !== undefined) return review(game, transcript);
  if (game.edition === 'arcade') return undefined;
  const asked = screen ? [{ name: screen }] : [];
  const round: ScreenState[] = mode && !screen ? [{ name: 'round', state: { mode } }] : [];
  await game.showScreens([MENU, ...asked, ...round]);
  // A link asks for a game, where Back, Forward and a reload bring an end card back.
  if (mode && game.state.result) await game.start(mode);
  return undefined;
}
