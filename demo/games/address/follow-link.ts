import { Position } from '../../../src/engine/index.js';
import { formatLink, parseLink } from '../../../src/model/link.js';
import type { ReversiGame, ScreenState, Square } from '../../reversi.js';
import { text } from '../../texts/index.js';
import { readLink } from './addresses.js';

const MENU: ScreenState = { name: 'menu' };

/** Opens a `#game=` link as the tag's own kind, so that the tag explains a refusal. */
async function review(game: ReversiGame, transcript: string): Promise<string | undefined> {
  const moves = (transcript.match(/..?/g) ?? []) as Square[];
  let position = Position.start;
  for (const [index, square] of moves.entries()) {
    if (!position.legalMoves().includes(square)) return text('linkBadMove', { count: index + 1 });
    position = position.play(square);
  }
  await game.openLink(formatLink({ screen: 'review', moves }));
  return undefined;
}

/** Shows what an address asks for. Resolves to a text if the visitor is owed a reason why not. */
export async function followLink(game: ReversiGame, address: URL): Promise<string | undefined> {
  const { mode, screen, lesson, game: transcript } = readLink(address);
  if (transcript !== undefined) return review(game, transcript);
  // The tag opens its own links.
  if (game.edition === 'arcade' || parseLink(address.href)) return game.ready.then(() => undefined);
  const asked = screen ? [{ name: screen, ...(lesson && { state: { id: lesson } }) }] : [];
  const round: ScreenState[] = mode && !screen ? [{ name: 'round', state: { mode } }] : [];
  await game.showScreens([MENU, ...asked, ...round]);
  // A link asks for a game, where Back, Forward and a reload bring an end card back.
  if (mode && game.state.result) await game.start(mode);
  return undefined;
}
