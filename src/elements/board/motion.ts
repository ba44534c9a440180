import type { Square } from '../../engine/notation.js';
import { prefersReducedMotion } from '../../runtime/reduced-motion.js';
import type { Placement } from './placement.js';

const PLACE_MS = 160;
const FADE_MS = 120;
const FLIP_MS = 280;
const FIRST_FLIP_MS = 120;
const RIPPLE_STEP_MS = 55;

const PLACE = { transform: ['scale(1.25)', 'none'], opacity: [0, 1] };
const FLIP = { transform: ['none', 'scale(0,1.14)', 'none'] };
const FADE_IN = { opacity: [0, 1] };

function flipDelay(placed: Square, flipped: Square): number {
  const apart = (axis: number): number => Math.abs(placed.charCodeAt(axis) - flipped.charCodeAt(axis));
  return FIRST_FLIP_MS + (Math.max(apart(0), apart(1)) - 1) * RIPPLE_STEP_MS;
}

/** The time from a placement until its last flip ends. */
export function flipAnimationMs(square: Square, flipped: readonly Square[]): number {
  return prefersReducedMotion() ? 0 : Math.max(0, ...flipped.map((each) => flipDelay(square, each) + FLIP_MS));
}

/** Animates one placement at a time, on a board whose cells already have their new names. */
export class FlipAnimator {
  /** The flipped squares that are still drawn in their old colour. */
  readonly unturned = new Set<Square>();

  readonly #onSwap: () => void;
  #animations: Animation[] = [];
  #pending?: Placement;

  constructor(onSwap: () => void) {
    this.#onSwap = onSwap;
  }

  /** Cancels the animations. Call it before drawing, with the placement to animate next, if any. */
  reset(placement?: Placement): void {
    for (const animation of this.#animations.splice(0)) animation.cancel();
    this.unturned.clear();
    this.#pending = placement && !prefersReducedMotion() ? placement : undefined;
    for (const square of this.#pending?.flipped ?? []) this.unturned.add(square);
  }

  /** Call it after drawing. */
  start(board: ParentNode): void {
    if (!this.#pending) return;
    const { square, flipped } = this.#pending;
    this.#pending = undefined;

    const animate = (
      selector: string,
      keyframes: PropertyIndexedKeyframes | null,
      duration: number,
      delay = 0,
      easing = 'ease-out',
    ): Animation[] => {
      const animations = Array.from(board.querySelectorAll(selector), (element) =>
        element.animate(keyframes, { duration, delay, easing, fill: 'backwards' }),
      );
      this.#animations.push(...animations);
      return animations;
    };

    animate(`#${square} .stone`, PLACE, PLACE_MS);
    animate(`#${square} .ring`, FADE_IN, FADE_MS, PLACE_MS);
    animate('.dot', FADE_IN, FADE_MS, flipAnimationMs(square, flipped));
    for (const each of flipped) {
      const delay = flipDelay(square, each);
      animate(`#${each} .stone`, FLIP, FLIP_MS, delay, 'ease-in-out');
      // An empty animation keeps to the flip's own clock, which a timer would not.
      const [edgeOn] = animate(`#${each}`, null, delay + FLIP_MS / 2);
      edgeOn.onfinish = (): void => {
        // All that turn together do so in one drawing.
        for (const other of flipped)
          if (flipDelay(square, other) === delay && this.unturned.delete(other)) this.#onSwap();
      };
    }
  }
}
