import type { Mode } from '../model/modes.js';
import { roundOf, type RoundRules, type Round } from '../model/round.js';
import type { Page } from '../plugins/plugin.js';
import { resultOfRound } from '../storage/queries.js';
import { isInPlay, latestRound } from '../storage/rounds.js';
import { NO_EDIT, SaveFile, type Edit } from '../storage/save-file.js';
import type { Save } from '../storage/save.js';
import { MemoryStore } from '../storage/store.js';
import { eventsBetween, type GameEvent } from './game-events.js';

/** Somewhere the player can be. */
export interface Place {
  /** `menu`, `round`, or the name of a plugin's screen. */
  screen: string;
  /** The round on show, or the one that a plugin's screen was opened over. */
  round: Round | null;
  /** What a plugin's screen draws. */
  page?: Page;
}

/** A finished round keeps the prize that it was first shown with, whatever the host sets afterwards. */
function withFixedPrize(round: Round | null, before: Round | null): Round | null {
  if (!round?.result) return round;
  const isSameEnd = before?.id === round.id && before.transcript === round.transcript;
  return { ...round, prize: (isSameEnd ? before : round).prize };
}

/** What is on show. It changes only to what was stored, and reports each change as events. */
export class Scene {
  /** Null until the saves are loaded. */
  place: Place | null = null;
  /** What rounds are played under, but for one that a plugin's screen begins. */
  readonly rules: RoundRules;
  /** Where the records are. */
  readonly saveFile: SaveFile;

  /** Practice keeps its rounds apart, in memory. */
  readonly #practiceFiles = new WeakMap<RoundRules, SaveFile>();
  readonly #onChange: (events: GameEvent[]) => void;
  #unwatch?: () => void;
  #hasToldUnsaved = false;

  constructor(rules: RoundRules, saveFile: SaveFile, onChange: (events: GameEvent[]) => void) {
    this.rules = rules;
    this.saveFile = saveFile;
    this.#onChange = onChange;
  }

  get round(): Round | null {
    return this.place?.round ?? null;
  }

  /** The round that can be played in: on show, in a tag that is on a page. */
  get activeRound(): Round | null {
    return this.#unwatch && this.place?.screen === 'round' ? this.place.round : null;
  }

  /** The latest reading of the save that this tag's own rounds and payments are in. */
  get save(): Save {
    return this.#fileFor(this.rules).latest;
  }

  /** Follows other tags and tabs. */
  connect(): void {
    this.#unwatch ??= this.saveFile.watch(() => void this.catchUp());
  }

  disconnect(): void {
    this.#unwatch?.();
    this.#unwatch = undefined;
  }

  /** The round on show as `save` has it, or the one that has taken its place. Null if it ended elsewhere and none has. */
  roundIn(save: Save): Round | null {
    const { round } = this;
    if (!this.#unwatch || !round) return null;
    const latest = latestRound(save.rounds, round.mode);
    // Storage was cleared under it, so this copy carries on.
    if (!latest) return resultOfRound(save, round.id) && !round.result ? null : round;
    const same = save.rounds.find(({ id }) => id === round.id);
    return roundOf(same && isInPlay(same) && !isInPlay(latest) ? same : latest, round.rules);
  }

  async catchUp(): Promise<void> {
    if (this.rules.practice) await this.saveFile.update(NO_EDIT, () => this.report());
    await this.commit(NO_EDIT);
  }

  /** Edits the save of `rules`, and shows what came of it. `events` is told too if anything was written. */
  commit(edit: Edit, events?: () => GameEvent[], rules = this.rules): Promise<boolean> {
    return this.#fileFor(rules).update(edit, (isChanged) => {
      const { place, activeRound } = this;
      if (!place) return;
      const round = activeRound ? this.roundIn(this.#fileFor(activeRound.rules).latest) : place.round;
      const screen = activeRound && !round ? 'menu' : place.screen;
      this.#show({ ...place, screen, round }, isChanged ? 'begun' : 'resumed', isChanged ? events?.() : []);
    });
  }

  /** Shows a mode's round. `edit` may begin a new one. */
  async enterRound(mode: Mode, edit: Edit, rules = this.rules): Promise<void> {
    const file = this.#fileFor(rules);
    await file.update(edit, (isChanged) => {
      const saved = latestRound(file.latest.rounds, mode);
      const round = saved ? roundOf(saved, rules) : null;
      this.#show({ screen: 'round', round }, isChanged ? 'begun' : 'resumed');
    });
  }

  /** Goes somewhere, after any change that is under way. */
  async enter(place: () => Place): Promise<void> {
    await this.#fileFor(this.rules).update(NO_EDIT, () => this.#show(place(), 'resumed'));
  }

  report(...events: GameEvent[]): void {
    this.#onChange(events);
  }

  #fileFor(rules: RoundRules): SaveFile {
    if (!rules.practice) return this.saveFile;
    const file = this.#practiceFiles.get(rules) ?? new SaveFile(new MemoryStore(), '');
    this.#practiceFiles.set(rules, file);
    return file;
  }

  #show(place: Place, arrival: 'begun' | 'resumed', extra: GameEvent[] = []): void {
    const { screen } = place;
    const round = withFixedPrize(place.round, this.round);
    const { failed } = this.saveFile;
    const events: GameEvent[] = screen === this.place?.screen ? [] : [{ type: 'screen', screen }];
    if (screen === 'round' && round) events.push(...eventsBetween(this.round, round, arrival));
    if (failed && !this.#hasToldUnsaved) events.push({ type: 'storageFailed' });
    this.#hasToldUnsaved = failed;
    this.place = { ...place, round };
    this.report(...events, ...extra);
  }
}
