// How the game's stack of screens is written in an address, and what a link asks for.
import { formatLink, parseLink } from '../../../src/model/link.js';
import { MODES } from '../../../src/model/modes.js';
import type { Mode, Screen, ScreenState, Square } from '../../reversi.js';

/** What an address names. Its values are unchecked, and the tag refuses a bad one. */
export interface Link {
  mode?: Mode;
  screen?: Screen;
  /** The id of a lesson of the course. */
  lesson?: string;
  /** The transcript of a game to review. */
  game?: string;
}

interface State {
  mode?: Mode;
  game?: { start?: string; moves: Square[] };
  id?: number;
}

const stateOf = (screen?: ScreenState): State => screen?.state ?? {};

export function readLink(address: URL): Link {
  // A link may put its values after the #, where a host that redirects cannot drop them.
  const fragment = new URLSearchParams(address.hash.slice(1));
  const read = (name: string): string | undefined => fragment.get(name) ?? address.searchParams.get(name) ?? undefined;
  const game = fragment.get('game')?.toLowerCase();
  // Somebody else's review may name the mode of a round in progress here.
  if (game !== undefined) return { game };
  const lesson = read('lesson');
  return { mode: read('mode') as Mode, screen: read('screen') as Screen, ...(lesson && { lesson }) };
}

export function needsPlugin(address: URL): boolean {
  const { mode, screen, game } = readLink(address);
  return !!(screen ?? game ?? parseLink(address.href)) || (!!mode && !(mode in MODES));
}

/** `base` made to name these screens. Its other parameters stay. */
export function addressOf(screens: ScreenState[], base: string): URL {
  const [first, second, top] = [screens.at(0), screens.at(1), screens.at(-1)];
  const reviewed = stateOf(screens.findLast(({ name }) => name === 'review')).game;
  const game = reviewed && !reviewed.start ? reviewed.moves.join('') : undefined;
  // The Arcade has no menu and remembers nothing, so its opponent stays out of the address.
  const mode = first?.name === 'menu' && second?.name === 'round' ? stateOf(second).mode : undefined;
  const isNamed = top?.name === 'menu' || top?.name === 'round' || (top?.name === 'review' && game);
  const lesson = top?.name === 'lesson' ? (top.state as { id?: string } | undefined)?.id : undefined;
  const address = new URL(base);
  for (const [name, value] of Object.entries({ mode, screen: isNamed ? undefined : top?.name, lesson })) {
    if (value) address.searchParams.set(name, value);
    else address.searchParams.delete(name);
  }
  address.hash = game ? `game=${game}` : '';
  // A messenger's browser offers to open this address in another, which needs the friend's link.
  const { game: linked, id } = stateOf(top);
  if (top?.name === 'friend' && linked) address.hash = formatLink({ ...linked, screen: top.name, id });
  return address;
}
