import { deriveRound, hasNoHumanMove, type Round, type RoundRules } from '../model/round.js';
import type { ScreenState } from '../model/screens.js';
import { resultOfRound } from '../storage/queries.js';
import { outcomeOf } from '../storage/results.js';
import { isRoundInPlay, latestRound } from '../storage/rounds.js';
import type { Save } from '../storage/save.js';
import { NO_EDIT, SaveFile, type SaveEdit } from '../storage/save-file.js';
import { MemoryStore } from '../storage/store.js';
import { eventsBetween, type GameEvent } from './game-events.js';

export interface ScreenStackEntry extends ScreenState {
  /** The round on this screen, or the one that a plugin's screen was opened over. */
  round: Round | null;
}

/** A finished round keeps the prize that it was first shown with, whatever the host sets afterwards. */
function withFixedPrize(round: Round | null, before: Round | null): Round | null {
  if (!round?.result) return round;
  const isSameEnd = before?.id === round.id && before.transcript === round.transcript;
  return { ...round, prize: (isSameEnd ? before : round).prize };
}

/** The round as `save` has it, or the one that has taken its place. Null if it ended elsewhere and none has. */
function currentCopy(round: Round, save: Save): Round | null {
  const latest = latestRound(save.rounds, round.mode);
  // Storage was cleared under it, so this copy carries on.
  if (!latest) return resultOfRound(save, round.id) && !round.result ? null : round;
  const same = save.rounds.find(({ id }) => id === round.id);
  // Another tab has begun the next round. The end card stays until the player leaves it.
  if (!same && round.result && resultOfRound(save, round.id) === outcomeOf(round)) return round;
  // A board that was only opened is not swapped for the end card of some other round.
  if (!same && hasNoHumanMove(round) && outcomeOf(latest) && !resultOfRound(save, round.id)) return round;
  return deriveRound(same && isRoundInPlay(same) && !isRoundInPlay(latest) ? same : latest, round.rules);
}

/** The screen on show, and those that Back leads through. Its round changes only to what was stored. */
export class ScreenStack {
  /** Empty until the saves are loaded. */
  entries: readonly ScreenStackEntry[] = [];
  /** The rules of the tag's own rounds. A practice round that a plugin begins has others. */
  readonly rules: RoundRules;
  /** The player's save, whatever round is on show. */
  readonly saveFile: SaveFile;

  /** Practice rounds are kept apart, in memory. */
  readonly #practiceFiles = new WeakMap<RoundRules, SaveFile>();
  readonly #onChange: (events: GameEvent[]) => void;
  #unwatch?: () => void;
  #hasReportedFailure = false;

  constructor(rules: RoundRules, saveFile: SaveFile, onChange: (events: GameEvent[]) => void) {
    this.rules = rules;
    this.saveFile = saveFile;
    this.#onChange = onChange;
  }

  get top(): ScreenStackEntry | undefined {
    return this.entries.at(-1);
  }

  get round(): Round | null {
    return this.top?.round ?? null;
  }

  /** The round that can be played in: on show, in a tag that is on a page. */
  get activeRound(): Round | null {
    return this.#unwatch && this.top?.name === 'round' ? this.top.round : null;
  }

  /** The latest reading of the save that this tag's own rounds and payments are in. */
  get save(): Save {
    return this.fileFor(this.rules).latest;
  }

  /** The stack as JSON. A plugin's practice round is in no save, so it is written here. */
  get states(): ScreenState[] {
    return this.entries.map(({ name, state, round }) => {
      if (name !== 'round' || !round) return state === undefined ? { name } : { name, state };
      const { mode, rules, saved } = round;
      return {
        name,
        state: rules === this.rules ? { mode, id: saved.id } : { round: saved, moves: rules.practice?.moves },
      };
    });
  }

  /** Follows other tags and tabs. */
  connect(): void {
    this.#unwatch ??= this.saveFile.watch(() => void this.catchUp());
  }

  disconnect(): void {
    this.#unwatch?.();
    this.#unwatch = undefined;
  }

  fileFor(rules: RoundRules): SaveFile {
    if (!rules.practice) return this.saveFile;
    const file = this.#practiceFiles.get(rules) ?? new SaveFile(new MemoryStore(), '');
    this.#practiceFiles.set(rules, file);
    return file;
  }

  /** The round that can be played in, as `save` has it. */
  roundIn(save: Save): Round | null {
    return this.activeRound && currentCopy(this.activeRound, save);
  }

  async catchUp(): Promise<void> {
    if (this.rules.practice) await this.saveFile.update(NO_EDIT, () => this.report());
    await this.commit(NO_EDIT);
  }

  /** Edits the save of `rules`, and shows the outcome. `events` are reported too if anything was written. */
  commit(edit: SaveEdit, events?: () => GameEvent[], rules = this.rules): Promise<boolean> {
    return this.fileFor(rules).update(edit, (isWritten) => {
      if (this.top) this.show(this.entries, isWritten ? 'begun' : 'resumed', isWritten ? events?.() : []);
    });
  }

  /** Leaves a finished round for the one that `edit` makes its mode's latest. */
  nextRound(edit: SaveEdit, { mode, rules }: Round): Promise<boolean> {
    const file = this.fileFor(rules);
    return file.update(edit, (isWritten) => {
      const saved = isWritten && latestRound(file.latest.rounds, mode);
      this.show(
        saved ? this.entries.with(-1, { name: 'round', round: deriveRound(saved, rules) }) : this.entries,
        'begun',
      );
    });
  }

  /** `arrival` says whether a round that is new on screen has only just begun. */
  show(wanted: readonly ScreenStackEntry[], arrival: 'begun' | 'resumed', extra: GameEvent[] = []): void {
    const [before, top] = [this.top, wanted[wanted.length - 1]];
    const live = this.#unwatch && top.name === 'round' && top.round;
    const round = withFixedPrize(live ? currentCopy(live, this.fileFor(live.rules).latest) : top.round, this.round);
    if (live && !round) {
      this.show(wanted.slice(0, -1), arrival, extra);
      return;
    }
    const events: GameEvent[] = top.name === before?.name ? [] : [{ type: 'screen', screen: top.name }];
    if (top.name === 'round' && round) events.push(...eventsBetween(this.round, round, arrival));
    const isStateChanged = events.length > 0 && (round?.rules !== this.rules || round.id !== this.round?.id);
    if (wanted !== this.entries || isStateChanged) events.push({ type: 'navigate' });
    const { failed } = this.saveFile;
    if (failed && !this.#hasReportedFailure) events.push({ type: 'storageFailed' });
    this.#hasReportedFailure = failed;
    this.entries = wanted.with(-1, { ...top, round });
    this.report(...events, ...extra);
  }

  report(...events: GameEvent[]): void {
    this.#onChange(events);
  }
}
