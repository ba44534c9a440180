import type { ReactiveController, ReactiveElement } from 'lit';
import type { Texts } from '../../../i18n/text.js';
import type { NavigationTargets } from '../../../match/navigation.js';
import type { Mode } from '../../../model/modes.js';
import type { Screen } from '../../../model/screens.js';
import { COACH_PLUGIN_NAME } from '../../../plugins/coach-contract.js';
import type { Plugin } from '../../../plugins/plugin.js';
import { modesOfPlugins, onPluginRegistered, registeredPlugins, type PluginModes } from '../../../plugins/registry.js';
import { reportError } from '../../shared/events.js';
import { enabledPlugins, playableModes, type Settings } from '../settings.js';

/** How long the first screen waits for the coach's script. */
const WAIT_MS = 2000;

/** The plugins that apply to a tag. It redraws the tag when one arrives, and reports a coach that is late or blocked. */
export class PluginController implements ReactiveController, NavigationTargets {
  readonly #host: ReactiveElement;
  readonly #settings: Settings;
  readonly #english: Texts;
  #stopListening?: () => void;
  #hasReportedBlock = false;
  #timer?: ReturnType<typeof setTimeout>;
  #isTimeUp = false;
  #onWaitOver: (() => void)[] = [];

  /** `english` is the tag's own copy of its texts, to which the plugins' are added. */
  constructor(host: ReactiveElement, settings: Settings, english: Texts) {
    this.#host = host;
    this.#settings = settings;
    this.#english = english;
    host.addController(this);
  }

  get all(): Plugin[] {
    return enabledPlugins(this.#settings);
  }

  get modes(): PluginModes {
    return modesOfPlugins(this.all);
  }

  /** Whether the coach was asked for, and has not loaded in time. */
  get isLate(): boolean {
    return this.#isMissing && this.#isTimeUp;
  }

  hasMode(mode: unknown): mode is Mode {
    return (this.#settings.opponent ? ['opponent'] : playableModes(this.#settings)).includes(mode as Mode);
  }

  hasScreen(name: unknown): name is Screen {
    return name === 'opponents' || this.all.some(({ screens = {} }) => Object.hasOwn(screens, name as string));
  }

  /** Resolves once the coach has arrived, or is late. */
  async waitForLoad(): Promise<void> {
    if (this.#isMissing && !this.#isTimeUp) await new Promise<void>((resolve) => this.#onWaitOver.push(resolve));
  }

  /** Resolves once some plugin has this screen, or after as long as the coach is waited for. */
  waitForScreen(name: Screen): Promise<void> {
    return new Promise((resolve) => {
      const check = (): void => {
        if (this.hasScreen(name)) finish();
      };
      const [timer, stopListening] = [setTimeout(finish, WAIT_MS), onPluginRegistered(check)];
      function finish(): void {
        clearTimeout(timer);
        stopListening();
        resolve();
      }
      check();
    });
  }

  hostConnected(): void {
    this.#stopListening = onPluginRegistered(() => this.#host.requestUpdate());
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#stopListening?.();
    this.#stopWaiting();
    for (const plugin of this.all) plugin.release?.();
  }

  hostUpdate(): void {
    for (const { texts } of this.all) Object.assign(this.#english, texts);
  }

  hostUpdated(): void {
    const coach = this.#settings.coach ? registeredPlugins().get(COACH_PLUGIN_NAME) : undefined;
    if (coach && 'cause' in coach && !this.#hasReportedBlock) {
      this.#hasReportedBlock = true;
      reportError(this.#host, 'coach-blocked', coach.cause);
    }
    if (!this.#isMissing || this.#isTimeUp || !this.#host.isConnected) this.#stopWaiting();
    else this.#timer ??= setTimeout(() => this.#giveUp(), WAIT_MS);
  }

  get #isMissing(): boolean {
    return !!this.#settings.coach && !registeredPlugins().has(COACH_PLUGIN_NAME);
  }

  #giveUp(): void {
    console.warn('<reversi-game> has the attribute coach, but reversi-coach.js has not loaded.');
    this.#isTimeUp = true;
    this.#host.requestUpdate();
  }

  #stopWaiting(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    for (const resolve of this.#onWaitOver.splice(0)) resolve();
  }
}
