import type { Mode } from '../model/modes.js';
import { roundOf, type Conditions, type Round } from '../model/round.js';
import type { Page } from '../plugins/plugin.js';
import { NO_EDIT, SaveFile, type Edit } from '../storage/save-file.js';
import type { Save } from '../storage/save.js';
import { MemoryStore } from '../storage/store.js';
import { newsBetween, type News } from './news.js';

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

/** What is on show. It changes only to what was stored, and reports each change as news. */
export class Scene {
  /** Null until the saves are loaded. */
  place: Place | null = null;
  /** What rounds are played under, but for one that a plugin's screen begins. */
  readonly conditions: Conditions;
  /** Where the records are. */
  readonly saveFile: SaveFile;

  /** Practice keeps its rounds apart, in memory. */
  readonly #practiceFiles = new WeakMap<Conditions, SaveFile>();
  readonly #onChange: (news: News[]) => void;
  #unwatch?: () => void;
  #hasToldUnsaved = false;

  constructor(conditions: Conditions, saveFile: SaveFile, onChange: (news: News[]) => void) {
    this.conditions = conditions;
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
    return this.#fileFor(this.conditions).latest;
  }

  /** Follows other tags and tabs. */
  connect(): void {
    this.#unwatch ??= this.saveFile.watch(() => void this.catchUp());
  }

  disconnect(): void {
    this.#unwatch?.();
    this.#unwatch = undefined;
  }

  storedRound(save: Save, mode: Mode, conditions = this.conditions): Round | undefined {
    const saved = save.rounds[mode];
    return saved && roundOf(saved, mode, conditions);
  }

  /** The round on show, as `save` has it. If storage was cleared under it, this copy carries on. */
  roundIn(save: Save): Round | null {
    const { round } = this;
    return this.#unwatch && round ? (this.storedRound(save, round.mode, round.conditions) ?? round) : null;
  }

  async catchUp(): Promise<void> {
    if (this.conditions.practice) await this.saveFile.update(NO_EDIT, () => this.report());
    await this.commit(NO_EDIT);
  }

  /** Edits the save of `conditions`, and shows what came of it. `news` is told too if anything was written. */
  commit(edit: Edit, news?: () => News[], conditions = this.conditions): Promise<boolean> {
    return this.#fileFor(conditions).update(edit, (isChanged) => {
      const { place, activeRound } = this;
      if (!place) return;
      const round = activeRound ? this.roundIn(this.#fileFor(activeRound.conditions).latest) : place.round;
      this.#show({ ...place, round }, isChanged ? 'begun' : 'resumed', isChanged ? news?.() : []);
    });
  }

  /** Shows a mode's round. `edit` may begin a new one. */
  async enterRound(mode: Mode, edit: Edit, conditions = this.conditions): Promise<void> {
    const file = this.#fileFor(conditions);
    await file.update(edit, (isChanged) => {
      const round = this.storedRound(file.latest, mode, conditions) ?? null;
      this.#show({ screen: 'round', round }, isChanged ? 'begun' : 'resumed');
    });
  }

  /** Goes somewhere, after any change that is under way. */
  async enter(place: () => Place): Promise<void> {
    await this.#fileFor(this.conditions).update(NO_EDIT, () => this.#show(place(), 'resumed'));
  }

  report(...news: News[]): void {
    this.#onChange(news);
  }

  #fileFor(conditions: Conditions): SaveFile {
    if (!conditions.practice) return this.saveFile;
    const file = this.#practiceFiles.get(conditions) ?? new SaveFile(new MemoryStore(), '');
    this.#practiceFiles.set(conditions, file);
    return file;
  }

  #show(place: Place, arrival: 'begun' | 'resumed', extra: News[] = []): void {
    const { screen } = place;
    const round = withFixedPrize(place.round, this.round);
    const { failed } = this.saveFile;
    const news: News[] = screen === this.place?.screen ? [] : [{ type: 'screen', screen }];
    if (screen === 'round' && round) news.push(...newsBetween(this.round, round, arrival));
    if (failed && !this.#hasToldUnsaved) news.push({ type: 'storageFailed' });
    this.#hasToldUnsaved = failed;
    this.place = { ...place, round };
    this.report(...news, ...extra);
  }
}
