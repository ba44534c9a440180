// A double tap is one tap. The tags see to their own buttons, but not to the page's, nor to a tap that lands on the next page.
const KEY = 'reversi-site-tap';
const WINDOW_MS = 500;
const RADIUS_PX = 24;

interface Tap {
  x: number;
  y: number;
  /** On a clock that all pages share. */
  time: number;
  page: string;
}

const tapOf = ({ clientX, clientY, timeStamp }: MouseEvent): Tap => ({
  x: clientX,
  y: clientY,
  time: performance.timeOrigin + timeStamp,
  page: location.pathname,
});

const repeats = (tap: Tap, first: Tap): boolean =>
  Math.abs(tap.time - first.time) < WINDOW_MS && Math.hypot(tap.x - first.x, tap.y - first.y) < RADIUS_PX;

/** A tag's insides are not seen from here. */
const isOnOwnControl = ({ target }: Event): boolean =>
  target instanceof Element && target.closest('a, button') !== null;

function remember(tap: Tap): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(tap));
  } catch {
    // With storage blocked, a second tap counts.
  }
}

function recall(): Tap | null {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? 'null') as Tap | null;
  } catch {
    return null;
  }
}

export function ignoreSecondTaps(): void {
  let onOwnControl: Tap | null = null;

  function filter(event: MouseEvent): void {
    const isFromKeys = event.detail === 0;
    if (isFromKeys) return;
    const [tap, latest] = [tapOf(event), recall()];
    const first = latest && latest.page !== tap.page ? latest : onOwnControl;
    if (first && repeats(tap, first)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === 'click') {
      // Any tap may turn out to have left the page.
      remember(tap);
      onOwnControl = isOnOwnControl(event) ? tap : null;
    }
  }

  // A list of options opens, and focus moves, before the click.
  addEventListener('mousedown', filter, { capture: true });
  addEventListener('click', filter, { capture: true });
}
