const WINDOW_MS = 500;
/** More than a finger drifts, and less than the smallest square. */
const RADIUS_PX = 24;
/**
 * What is meant to be tapped again and again. In a text field, a double tap selects a word. A second tap on a host's own
 * control is left to the host.
 */
const REPEATS = '[data-repeats], :read-write, slot[name=actions]';

export interface Tap {
  x: number;
  y: number;
  /** On a clock that all pages share. */
  time: number;
}

/** Keeps the tap that holds back the next one, if there is one. */
export interface LastTap {
  recall(): Tap | undefined;
  remember(tap: Tap, click: MouseEvent): void;
}

const tapOf = ({ clientX, clientY, timeStamp }: MouseEvent): Tap => ({
  x: clientX,
  y: clientY,
  time: performance.timeOrigin + timeStamp,
});

const repeats = (tap: Tap, first: Tap): boolean =>
  Math.abs(tap.time - first.time) < WINDOW_MS && Math.hypot(tap.x - first.x, tap.y - first.y) < RADIUS_PX;

function elementMemory(): LastTap {
  let last: Tap | undefined;
  return {
    recall: () => last,
    remember(tap, click) {
      // Not `instanceof Element`, which fails once the tag is in another window.
      last = click.composedPath().some((node) => (node as Partial<Element>).matches?.(REPEATS)) ? undefined : tap;
    },
  };
}

/**
 * Makes a double tap one tap, on everything inside `target`: for half a second after a tap, another at about the same
 * place does nothing, whatever lies there by then. A tap on an element with `data-repeats` holds back no other.
 */
export function ignoreSecondTaps(target: HTMLElement, memory = elementMemory()): void {
  let isSecond = false;

  function onPress(event: MouseEvent): void {
    const first = memory.recall();
    isSecond = !!first && repeats(tapOf(event), first);
  }

  function filter(event: MouseEvent): void {
    const isFromKeys = event.detail === 0;
    if (isFromKeys) return;
    if (isSecond) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    if (event.type !== 'click') return;
    if (!isSecond) memory.remember(tapOf(event), event);
    // The next click may come without a press, from a screen reader.
    isSecond = false;
  }

  target.addEventListener('pointerdown', onPress, { capture: true });
  // Focus moves, and a list of options opens, before the click.
  target.addEventListener('mousedown', filter, { capture: true });
  target.addEventListener('click', filter, { capture: true });
}
