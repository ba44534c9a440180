import { MODE_NAMES, needsCoach } from '../../../src/model/modes.js';
import type { Mode, Side } from '../../reversi.js';

/** How many steps each screen lies from the menu. Going deeper adds an entry to the history. */
export const DEPTHS = { menu: 0, round: 1, games: 1, puzzle: 1, review: 2, practice: 3 };

export type Screen = keyof typeof DEPTHS;

/** What one entry of the history shows. */
export interface Place {
  screen: Screen;
  /** The Nook's round: on show, or beneath the review. From a link it is unchecked, and the tag refuses a bad one. */
  mode: Mode | null;
  /** The transcript under review, unless that game starts from another position. */
  game: string | null;
  /** Who played it. The address leaves this out, since to a friend "You" would be wrong. */
  human?: Side | null;
  /** Read from an address that somebody followed, and not yet seen on screen. */
  isLink?: boolean;
}

/** The places of this page's entries in the history, up to the current one. */
export type Trail = Place[];

/** Whether only the coach can show a place. */
export const isForCoach = ({ screen, mode }: Place): boolean =>
  screen === 'round' ? MODE_NAMES.filter(needsCoach).some((each) => each === mode) : screen !== 'menu';

export const isSamePlace = (a: Place, b: Place): boolean =>
  a.screen === b.screen && (a.game === null ? a.mode === b.mode && b.game === null : a.game === b.game);

/** The trail once the game has moved to `place`: one longer, as long, or cut back to where that screen belongs. */
export function trailTo(trail: Trail, place: Place): Trail {
  const depth = DEPTHS[place.screen];
  const isSideways = trail.at(-1)?.screen === place.screen;
  const index = isSideways ? trail.length - 1 : trail.findIndex(({ screen }) => DEPTHS[screen] >= depth);
  return [...(index < 0 ? trail : trail.slice(0, index)), place];
}

function impliedScreen({ mode, game }: Pick<Place, 'mode' | 'game'>, first: Screen): Screen {
  if (game !== null) return 'review';
  return mode ? 'round' : first;
}

/** `first` is the screen of the page's bare address. */
export function placeIn(address: URL, first: Screen): Place {
  // A link may put its values after the #, where a host that redirects cannot drop them.
  const fragment = new URLSearchParams(address.hash.slice(1));
  const read = (name: string): string | null => fragment.get(name) ?? address.searchParams.get(name);
  const game = fragment.get('game')?.toLowerCase() ?? null;
  // Somebody else's review may name the mode of a round in progress here.
  const mode = game === null && first === 'menu' ? (read('mode') as Mode | null) : null;
  const named = Object.keys(DEPTHS).find((screen): screen is Screen => screen === read('screen'));
  return { screen: named ?? impliedScreen({ mode, game }, first), mode, game, isLink: true };
}

/** `base` made to name `place`. Its other parameters stay. */
export function addressOf(place: Place, base: string, first: Screen): URL {
  const address = new URL(base);
  const screen = place.screen === impliedScreen(place, first) ? null : place.screen;
  for (const [name, value] of Object.entries({ mode: place.mode, screen })) {
    if (value) address.searchParams.set(name, value);
    else address.searchParams.delete(name);
  }
  address.hash = place.game === null ? '' : `game=${place.game}`;
  return address;
}
