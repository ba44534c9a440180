import type { Mode } from '../model/modes.js';
import { isUntouched, type RoundRules, type Practice, roundOf } from '../model/round.js';
import type { Page } from '../plugins/plugin.js';
import { outcomeOf } from '../storage/results.js';
import { latestRound, roundInPlay } from '../storage/rounds.js';
import { openRound, type RoundFactory } from './round-edits.js';
import type { Place, Scene } from './scene.js';

const MENU: Place = { screen: 'menu', round: null };

/** Moves the player between the menu, rounds and a plugin's screens. */
export class Navigation {
  readonly #scene: Scene;
  readonly #factory: RoundFactory;
  /** The places that Back leads to, the nearest last. */
  #trail: Place[] = [];

  constructor(scene: Scene, factory: RoundFactory) {
    this.#scene = scene;
    this.#factory = factory;
  }

  /** Where Back leads, if anywhere. */
  get previous(): Place | undefined {
    const leadsToMenu = this.#hasMenu && this.#scene.place?.screen === 'round';
    return this.#trail.at(-1) ?? (leadsToMenu ? MENU : undefined);
  }

  /** A plugin's screen never opens over a round in progress. Without a menu, an untouched one stands in for that. */
  get canOpen(): boolean {
    const { round } = this.#scene;
    if (!round) return true;
    return round.result !== null || (!this.#hasMenu && isUntouched(round));
  }

  get #hasMenu(): boolean {
    return !this.#scene.rules.edition.defaultMode;
  }

  /** Whether the mode has a round that a person has moved in and can continue. */
  isUnfinished(mode: Mode): boolean {
    const saved = roundInPlay(this.#scene.save.rounds, mode);
    return !!saved && !isUntouched(roundOf(saved, this.#scene.rules));
  }

  /** Continues the mode's unfinished round, or begins one. */
  start(mode: Mode): Promise<boolean> {
    return this.#enterRound(mode, false);
  }

  /** Shows the mode's latest round even if it is finished, or begins one. */
  resume(mode: Mode): Promise<boolean> {
    return this.#enterRound(mode, true);
  }

  async menu(): Promise<boolean> {
    if (!this.#hasMenu) return false;
    await this.#scene.enter(() => {
      this.#trail = [];
      return MENU;
    });
    return true;
  }

  /** Shows a plugin's screen. Opened from itself, it takes its own place. */
  async open(screen: string, page: Page): Promise<boolean> {
    if (!this.canOpen) return false;
    await this.#scene.enter(() => {
      const { place, round } = this.#scene;
      if (place && place.screen !== screen) this.#trail.push(place);
      return { screen, round, page };
    });
    return true;
  }

  /** Begins a practice round from a plugin's screen, to which Back returns. */
  async practise(practice: Practice, mode: Mode): Promise<boolean> {
    const { place, rules } = this.#scene;
    if (!place?.page || this.#trail.includes(place)) return false;
    this.#trail.push(place);
    const own: RoundRules = { ...rules, practice };
    await this.#scene.enterRound(mode, (save) => openRound(save, mode, own, this.#factory), own);
    return true;
  }

  async back(): Promise<boolean> {
    const { previous } = this;
    if (!previous) return false;
    if (this.#scene.place?.page?.back?.()) return true;
    await this.#scene.enter(() => {
      // A second press, made before the first had taken effect, goes no further.
      if (this.#trail.at(-1) === previous) this.#trail.pop();
      return previous;
    });
    await this.#scene.catchUp();
    return true;
  }

  async #enterRound(mode: Mode, showsFinished: boolean): Promise<boolean> {
    await this.#scene.enterRound(mode, (save) => {
      this.#trail = [];
      const latest = latestRound(save.rounds, mode);
      return !(showsFinished && latest && outcomeOf(latest)) && openRound(save, mode, this.#scene.rules, this.#factory);
    });
    return true;
  }
}
