// A double tap is one tap. The tags see to their own buttons, but a link's second tap lands on another page.
const KEY = 'reversi-site-tap';
const WINDOW_MS = 500;
const RADIUS_PX = 24;

interface Tap {
  x: number;
  y: number;
  /** On a clock that all pages share. */
  time: number;
}

const tapOf = ({ clientX, clientY, timeStamp }: MouseEvent): Tap => ({
  x: clientX,
  y: clientY,
  time: performance.timeOrigin + timeStamp,
});

const repeats = (tap: Tap, first: Tap): boolean =>
  Math.abs(tap.time - first.time) < WINDOW_MS && Math.hypot(tap.x - first.x, tap.y - first.y) < RADIUS_PX;

/** Any link, the game's house too, or one of the page's own buttons. */
const isOnControl = (event: Event): boolean =>
  event.composedPath().some((node) => node instanceof HTMLAnchorElement) ||
  (event.target instanceof Element && event.target.closest('button') !== null);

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

function filter(event: MouseEvent): void {
  const isFromKeys = event.detail === 0;
  if (isFromKeys) return;
  const [tap, first] = [tapOf(event), recall()];
  if (first && repeats(tap, first)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (event.type === 'click' && isOnControl(event)) {
    remember(tap);
  }
}

export function ignoreSecondTaps(): void {
  // A list of options opens, and focus moves, before the click.
  addEventListener('mousedown', filter, { capture: true });
  addEventListener('click', filter, { capture: true });
}
