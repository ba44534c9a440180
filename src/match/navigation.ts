import type { Mode } from '../model/modes.js';
import { deriveRound, hasNoHumanMove, type PracticeStart, type RoundRules, type SavedRound } from '../model/round.js';
import type { Screen, ScreenState } from '../model/screens.js';
import { asRecord } from '../runtime/fields.js';
import { TaskQueue } from '../runtime/queue.js';
import { outcomeOf } from '../storage/results.js';
import { isRoundInPlay, latestRound, readRound } from '../storage/rounds.js';
import { NO_EDIT, type SaveEdit } from '../storage/save-file.js';
import { openRound, type RoundFactory } from './round-edits.js';
import type { ScreenStack, ScreenStackEntry } from './screen-stack.js';

type Entries = readonly ScreenStackEntry[];

/** What the tag offers just now, which depends on its plugins. */
export interface NavigationTargets {
  hasMode(mode: unknown): mode is Mode;
  hasScreen(name: unknown): name is Screen;
}

const MENU: ScreenStackEntry = { name: 'menu', round: null };

/** Moves the player between screens, one move at a time. Each method resolves to whether it did. */
export class Navigation {
  readonly #stack: ScreenStack;
  readonly #factory: RoundFactory;
  readonly #offered: NavigationTargets;
  readonly #queue = new TaskQueue();
  #arrival: 'begun' | 'resumed' = 'resumed';

  constructor(stack: ScreenStack, factory: RoundFactory, offered: NavigationTargets) {
    this.#stack = stack;
    this.#factory = factory;
    this.#offered = offered;
  }

  /** Whether the round on show has play in it that no save holds: the Arcade's, or a plugin's practice round. */
  get isRoundAtRisk(): boolean {
    const { round, rules } = this.#stack;
    const isUnsaved = !rules.edition.keepsScore || round?.rules !== rules;
    return isUnsaved && round?.result === null && !hasNoHumanMove(round);
  }

  menu(): Promise<boolean> {
    return this.#go(() => this.#base);
  }

  /** Continues the mode's unfinished round, or begins one. */
  start(mode: Mode): Promise<boolean> {
    return this.#go(async () => [...this.#base, await this.#round(mode, this.#opening(mode))]);
  }

  /** Shows the mode's latest round even if it is finished, or begins one. */
  resume(mode: Mode): Promise<boolean> {
    return this.#go(async () => [...this.#base, await this.#latestRound(mode)]);
  }

  /** Shows a screen with only the menu behind it. A round in progress stays saved. */
  show(screen: ScreenState): Promise<boolean> {
    return this.#go(() => (this.#base.length ? this.#over(this.#base, screen) : []));
  }

  /** Puts a screen on the stack. A second press, made before the first has taken effect, does nothing. */
  open(screen: ScreenState): Promise<boolean> {
    return this.#goFromHere((entries) => this.#over(entries, screen));
  }

  /** The same, but in place of the pages of that screen that are on top. */
  reopen(screen: ScreenState): Promise<boolean> {
    return this.#go((entries) => {
      const beneath = entries.findLastIndex(({ name }) => name !== screen.name);
      return this.#over(entries.slice(0, beneath + 1), screen);
    });
  }

  /** Changes the state of the screen on show, if that is still the one named. */
  replace({ name, state }: ScreenState): Promise<boolean> {
    return this.#goFromHere((entries) => {
      const top = entries.at(-1);
      return top?.name === name ? entries.with(-1, { ...top, state }) : [];
    });
  }

  practise(practice: PracticeStart, mode: Mode): Promise<boolean> {
    const rules = { ...this.#stack.rules, practice };
    return this.#goFromHere(async (entries) => [
      ...entries,
      await this.#round(mode, this.#opening(mode, rules), rules),
    ]);
  }

  back(): Promise<boolean> {
    return this.#goFromHere((entries) => entries.slice(0, -1));
  }

  /** Shows a stack that was written down, as far as it can be shown. What it shares with the present one is kept. */
  async restore(wanted: unknown[]): Promise<boolean> {
    const isShown = await this.#go(async (present) => {
      const states = this.#stack.states.map((state) => JSON.stringify(state));
      const differs = wanted.findIndex((state, index) => JSON.stringify(state) !== states[index]);
      let entries = present.slice(0, differs < 0 ? wanted.length : differs) as Entries;
      for (const state of wanted.slice(entries.length)) {
        const longer = await this.#extend(entries, asRecord(state));
        if (!longer.length) break;
        entries = longer;
      }
      return entries;
    });
    return isShown && this.#stack.entries.length === wanted.length;
  }

  /** What lies beneath every other screen: the menu, in an edition that has one. */
  get #base(): Entries {
    return this.#stack.rules.edition.defaultMode ? [] : [MENU];
  }

  /** `build` gives the next stack, or an empty one to stay. */
  #go(build: (entries: Entries) => Entries | Promise<Entries>): Promise<boolean> {
    return this.#queue.run(async () => {
      // Any move that is being stored is shown first.
      await this.#stack.fileFor(this.#stack.round?.rules ?? this.#stack.rules).update(NO_EDIT);
      this.#arrival = 'resumed';
      const entries = await build(this.#stack.entries);
      if (entries.length) this.#stack.show([...entries], this.#arrival);
      return entries.length > 0;
    });
  }

  /** Does nothing if the player has gone forward or back since the call. */
  #goFromHere(build: (entries: Entries) => Entries | Promise<Entries>): Promise<boolean> {
    const depth = this.#stack.entries.length;
    return this.#go((entries) => (entries.length === depth ? build(entries) : []));
  }

  /** A screen never opens over a round in progress. Without a menu, an untouched round stands in for one. */
  #over(entries: Entries, { name, state }: Partial<Record<keyof ScreenState, unknown>>): Entries {
    const round = entries.at(-1)?.round ?? null;
    const isBusy = round?.result === null && (this.#base.length > 0 || !hasNoHumanMove(round));
    return entries.length && !isBusy && this.#offered.hasScreen(name) ? [...entries, { name, state, round }] : [];
  }

  async #extend(entries: Entries, { name, state }: Record<string, unknown>): Promise<Entries> {
    if (name === 'menu') return entries.length ? [] : this.#base;
    if (name !== 'round') return this.#over(entries, { name, state });
    const { mode, id, round, moves } = asRecord(state);
    const isFirst = entries.length === this.#base.length;
    if (isFirst && this.#offered.hasMode(mode)) {
      const isLosingPlay = !this.#stack.rules.edition.keepsScore && this.isRoundAtRisk;
      return isLosingPlay ? [] : [...entries, await this.#latestRound(mode, id)];
    }
    const saved = readRound(round);
    if (isFirst || !entries.length || !saved || !this.#offered.hasMode(saved.mode)) return [];
    const isStart = typeof moves === 'string' && saved.transcript.startsWith(moves);
    return isStart ? [...entries, await this.#practiceRound(saved, moves)] : [];
  }

  #opening(mode: Mode, rules = this.#stack.rules): SaveEdit {
    return (save) => openRound(save, mode, rules, this.#factory);
  }

  /** `id` names the round that was on show. If that is unfinished, it comes before one finished since on another device. */
  #latestRound(mode: Mode, id?: unknown): Promise<ScreenStackEntry> {
    return this.#round(mode, (save) => {
      const latest = latestRound(save.rounds, mode);
      const wasInPlay = save.rounds.some((round) => round.id === id && isRoundInPlay(round));
      return (wasInPlay || !(latest && outcomeOf(latest))) && this.#opening(mode)(save);
    });
  }

  #practiceRound(saved: SavedRound, moves: string): Promise<ScreenStackEntry> {
    const { mode, start, human, level } = saved;
    const rules = { ...this.#stack.rules, practice: { start, moves, human: human ?? undefined, level } };
    return this.#round(mode, (save) => !!(save.rounds = [saved]), rules);
  }

  /** The mode's latest round after `edit`, which leaves one. */
  async #round(mode: Mode, edit: SaveEdit, rules: RoundRules = this.#stack.rules): Promise<ScreenStackEntry> {
    const file = this.#stack.fileFor(rules);
    if (await file.update(edit)) this.#arrival = 'begun';
    return { name: 'round', round: deriveRound(latestRound(file.latest.rounds, mode) as SavedRound, rules) };
  }
}
