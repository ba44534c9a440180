// The tags guard their own buttons against double taps. This covers the page's, and a tap that lands on the next page.
import type { LastTap, Tap } from '../../src/runtime/double-tap.js';

const KEY = 'reversi-site-tap';

function tapOnOtherPage(): Tap | undefined {
  try {
    const tap = JSON.parse(sessionStorage.getItem(KEY) ?? '') as Tap & { page: string };
    return tap.page === location.pathname ? undefined : tap;
  } catch {
    return undefined;
  }
}

let tapOnOwnControl: Tap | undefined;

export const siteTaps: LastTap = {
  recall: () => tapOnOtherPage() ?? tapOnOwnControl,
  remember(tap, { target }) {
    tapOnOwnControl = target instanceof Element && target.closest('a, button') ? tap : undefined;
    try {
      sessionStorage.setItem(KEY, JSON.stringify({ ...tap, page: location.pathname }));
    } catch {
      // With storage blocked, a second tap on the next page counts.
    }
  },
};
