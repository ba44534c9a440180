/**
 * Runs in a page. A test clicks faster than any person, and the game would take two clicks at one place for a double
 * tap. So each press is dated a second late, as if the player had paused before it, unless `window.keepClickTimes` is set.
 */
export function spaceOutClicks() {
  const { get } = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp');
  Object.defineProperty(PointerEvent.prototype, 'timeStamp', {
    configurable: true,
    get() {
      return get.call(this) + (this.type === 'pointerdown' && !window.keepClickTimes ? 1000 : 0);
    },
  });
}
