import type { ReactiveController, ReactiveElement } from 'lit';
import { needsCoach, type Mode } from '../../../model/modes.js';
import type { Blocked, Plugin } from '../../../plugins/plugin.js';
import { findPlugin, onPlugin } from '../../../plugins/registry.js';
import { reportError } from '../../shared/events.js';
import { modesOf, type Settings } from '../settings.js';

/** How long empty room is held for a script that may never come. */
const HOLD_MS = 15_000;

/** Follows the coach's script for a tag with the `coach` attribute: awaited, overdue, arrived or blocked. */
export class CoachLink implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #settings: Settings;
  #stopListening?: () => void;
  #reported?: Plugin | Blocked;
  #holding?: ReturnType<typeof setTimeout>;
  #isOverdue = false;

  constructor(host: ReactiveElement, settings: Settings) {
    this.#host = host;
    this.#settings = settings;
    host.addController(this);
  }

  get plugin(): Plugin | undefined {
    const found = this.#found;
    return found && 'screens' in found ? found : undefined;
  }

  get isAwaited(): boolean {
    return !!this.#settings.coach && !this.#found && !this.#isOverdue;
  }

  /** The modes that can be played now. */
  get modes(): Mode[] {
    return modesOf(this.#settings).filter((mode) => this.plugin?.opponents[mode] ?? !needsCoach(mode));
  }

  /** The modes that have a place on screen, which is held for those that are awaited. */
  get listedModes(): Mode[] {
    return this.isAwaited ? modesOf(this.#settings) : this.modes;
  }

  get #found(): Plugin | Blocked | undefined {
    return this.#settings.coach ? findPlugin('coach') : undefined;
  }

  hostConnected(): void {
    this.#stopListening = onPlugin(() => this.#host.requestUpdate());
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#stopListening?.();
    this.#stopHolding();
    this.plugin?.release();
  }

  hostUpdated(): void {
    const found = this.#found;
    const isNew = found !== this.#reported;
    this.#reported = found;
    if (isNew && found && 'obstacle' in found) reportError(this.#host, 'coach-blocked', found.obstacle);
    if (this.isAwaited && this.#host.isConnected) this.#holding ??= setTimeout(() => this.#giveUp(), HOLD_MS);
    else this.#stopHolding();
  }

  #giveUp(): void {
    console.warn('<reversi-game> has the attribute coach, but reversi-coach.js has not loaded.');
    this.#isOverdue = true;
    this.#host.requestUpdate();
  }

  #stopHolding(): void {
    clearTimeout(this.#holding);
    this.#holding = undefined;
  }
}
