const WINDOW_MS = 500;
/** More than a finger drifts, and less than the smallest square. */
const RADIUS_PX = 24;
/**
 * What is meant to be tapped again and again. In a text field, a double tap selects a word. What a second tap on a host's
 * own control does is for the host to say.
 */
const REPEATS = '[data-repeats], :read-write, slot[name=actions]';

// Not `instanceof Element`, which fails once the tag is in another window.
const mayRepeat = (event: Event): boolean =>
  event.composedPath().some((node) => (node as Partial<Element>).matches?.(REPEATS));

/**
 * Makes a double tap one tap, on everything inside `host`: for half a second after a tap, another at about the same
 * place does nothing, whatever lies there by then. A tap on an element with `data-repeats` holds back no other.
 */
export function ignoreSecondTaps(host: HTMLElement): void {
  let first: MouseEvent | undefined;
  let isSecond = false;

  function onPress({ timeStamp, clientX, clientY }: MouseEvent): void {
    isSecond =
      !!first &&
      Math.abs(timeStamp - first.timeStamp) < WINDOW_MS &&
      Math.hypot(clientX - first.clientX, clientY - first.clientY) < RADIUS_PX;
  }

  function filter(event: MouseEvent): void {
    const isFromKeys = event.detail === 0;
    if (isFromKeys) return;
    if (isSecond) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    if (event.type !== 'click') return;
    if (!isSecond) first = mayRepeat(event) ? undefined : event;
    // The next click may come without a press, from a screen reader.
    isSecond = false;
  }

  host.addEventListener('pointerdown', onPress, { capture: true });
  // Focus moves before the click.
  host.addEventListener('mousedown', filter, { capture: true });
  host.addEventListener('click', filter, { capture: true });
}
