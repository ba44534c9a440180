import { addressOf, placeIn, trailTo, type Place, type Screen, type Trail } from './place.js';

const storedTrail = (): Trail | undefined => (history.state as { trail?: Trail } | null)?.trail;

/** This page's entries in the browser's history. Each holds its whole trail, so a reload knows what lies behind it. */
export class Entries {
  trail: Trail = [];
  /** Hears that the visitor went Back or Forward, or followed a link within the page. */
  onMove?: () => void;

  readonly #first: Screen;
  #address?: string;
  #endStep?: () => void;

  constructor(first: Screen) {
    this.#first = first;
    this.#read();
    addEventListener('popstate', () => {
      this.#read();
      (this.#endStep ?? this.onMove)?.();
      this.#endStep = undefined;
    });
  }

  get place(): Place {
    return this.trail[this.trail.length - 1];
  }

  /** Makes the current entry that of `place`. Going back to an earlier one keeps the history from growing. */
  async moveTo(place: Place): Promise<void> {
    const trail = trailTo(this.trail, place);
    const steps = trail.length - this.trail.length;
    if (steps < 0) return this.#step(steps).then(() => this.moveTo(place));
    const address = addressOf(place, location.href, this.#first);
    if (steps > 0) history.pushState({ trail }, '', address);
    else history.replaceState({ trail }, '', address);
    this.#read();
  }

  #step(steps: number): Promise<void> {
    return new Promise((resolve) => {
      this.#endStep = resolve;
      history.go(steps);
    });
  }

  #read(): void {
    this.trail = storedTrail() ?? this.#adoptLink();
    this.#address = location.href;
  }

  #adoptLink(): Trail {
    // A link to the address on show replaces its entry. Any other adds one.
    const isRepeat = location.href === this.#address;
    const trail = isRepeat ? this.trail : [...this.trail, placeIn(new URL(location.href), this.#first)];
    history.replaceState({ trail }, '');
    return trail;
  }
}
