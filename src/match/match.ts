import type { Square } from '../engine/notation.js';
import type { Help } from '../model/prices.js';
import type { Mode } from '../model/modes.js';
import type { Records } from '../model/records.js';
import type { Save } from '../storage/save.js';
import { MemoryStore, type Store } from '../storage/store.js';
import type { Wallet } from '../wallet/wallet.js';
import type { Computer } from '../opponents/computer.js';
import { obstacleTo, priceOf } from '../model/helps.js';
import { begin, markReviewed, place, showHint, takeBack } from './ledger.js';
import { newsBetween, type News } from './news.js';
import type { Screen } from '../model/screens.js';
import { Purse, type Commit } from '../wallet/purse.js';
import { isSameTurn, roundOf, type Round, type Terms } from '../model/round.js';
import { SaveFile } from '../storage/save-file.js';
import type { Wait } from '../runtime/wait.js';

export interface MatchOptions extends Terms {
  store: Store;
  storageKey: string;
  computer: Computer;
  wait: Wait;
  seed: () => number | undefined;
  /** Called after every change, with what there is to tell of it. */
  onChange: (news: News[]) => void;
}

/** Rounds in play. Each intent is committed against the stored round, and what is shown is what was stored. */
export class Match {
  /** Null until the saves are loaded. */
  screen: Screen | null = null;
  round: Round | null = null;

  readonly #options: MatchOptions;
  /** Where the records are. Practice and the Arcade keep their rounds out of it. */
  readonly #kept: SaveFile;
  readonly #file: SaveFile;
  #purse?: Purse;
  #unwatch?: () => void;
  /** Aborts whatever was being thought about the position, once that is no longer on show. */
  #turn = new AbortController();
  #hasToldUnsaved = false;
  readonly #underWay = new Map<Help, Promise<boolean>>();

  constructor(options: MatchOptions) {
    const { edition, practice, store, storageKey } = (this.#options = options);
    this.#kept = new SaveFile(edition.keepsScore ? store : new MemoryStore(), storageKey);
    this.#file = practice === undefined ? this.#kept : new SaveFile(new MemoryStore(), storageKey);
  }

  get records(): Records {
    return this.#kept.latest.records;
  }

  get balance(): number | null {
    return this.#purse?.balance ?? null;
  }

  isUnfinished(mode: Mode): boolean {
    return this.#stored(this.#file.latest, mode)?.result === null;
  }

  useWallet(wallet: Wallet, hosted: boolean): void {
    this.#purse?.close();
    if (!this.#options.edition.keepsScore) return;
    this.#purse = new Purse({ wallet, hosted, commit: this.#commit, report: this.#report, wait: this.#options.wait });
    if (this.#unwatch) this.#purse.open();
  }

  /** Goes live: follows other tabs and the wallet, and lets the computer move. */
  connect(): void {
    this.#unwatch ??= this.#kept.watch(() => void this.#read());
    this.#purse?.open();
    this.#nextTurn();
  }

  disconnect(): void {
    this.#unwatch?.();
    this.#unwatch = undefined;
    this.#purse?.close();
    this.#nextTurn();
  }

  /** Shows the first screen without waiting on the wallet. A mode's last round comes back even if finished. */
  async load(mode: Mode | undefined): Promise<void> {
    await this.#read();
    await (mode ? this.#enter(mode, true) : this.#show('menu'));
  }

  /** Catches up with the save and the wallet, and tries again whatever is owed. */
  async refresh(): Promise<void> {
    await this.#read();
    await this.#purse?.refresh();
    await this.#purse?.settle(this.#file.latest.payments, true);
  }

  start(mode: Mode): Promise<boolean> {
    return this.#enter(mode, false);
  }

  async menu(): Promise<boolean> {
    if (this.#options.edition.defaultMode) return false;
    await this.#show('menu');
    await this.refresh();
    return true;
  }

  /** Opens the review screen. Reviewing the round itself makes a loss final. */
  async review(ofRound: boolean): Promise<boolean> {
    const { round } = this;
    if (round ? !round.result : ofRound) return false;
    if (round && ofRound && !(await this.#commit(this.#unlessMoved(round, markReviewed)))) return false;
    await this.#show('review');
    return true;
  }

  /** Goes back from the review to wherever it was opened. */
  async leaveReview(): Promise<void> {
    await (this.round ? this.#show('round') : this.menu());
    await this.#read();
  }

  async play(square: Square): Promise<boolean> {
    const { round } = this;
    if (!round?.isPersonsTurn) return false;
    if (round.position.flips(square).length) return this.#place(round, square);
    this.#report({ type: 'illegal', square, isTaken: round.position.at(square) !== null });
    return false;
  }

  /** Gives a help at its price. A second request for the same one, while it is under way, buys nothing. */
  help(help: Help): Promise<boolean> {
    const running = this.#underWay.get(help);
    if (running) return help === 'hint' ? running : Promise.resolve(false);
    const started = this.#give(help).finally(() => {
      if (this.#underWay.get(help) === started) this.#underWay.delete(help);
    });
    this.#underWay.set(help, started);
    return started;
  }

  async #give(help: Help): Promise<boolean> {
    const { round } = this;
    if (!round || this.screen !== 'round') return false;
    const obstacle = obstacleTo(help, round);
    if (obstacle) this.#report({ type: 'unavailable', obstacle });
    else if (help === 'hint' && round.hint) this.#report({ type: 'hint', round });
    else {
      const square = help === 'hint' ? await this.#options.computer.hint(round, this.#turn.signal) : undefined;
      return square !== null && this.#buy(help, round, square);
    }
    return !obstacle;
  }

  async #buy(help: Help, seen: Round, hint?: Square): Promise<boolean> {
    const price = priceOf(help, seen);
    const give = (save: Save): boolean => {
      const round = this.#current(save);
      if (!round || !isSameTurn(round, seen) || obstacleTo(help, round) || priceOf(help, round) !== price) return false;
      if (hint && round.transcript !== seen.transcript) return false;
      if (hint) showHint(save, round, hint);
      else if (help === 'undo') takeBack(save, round);
      else this.#begin(save, round.mode, round);
      return true;
    };
    const isGiven = await (price ? this.#purse?.buy(help, price, give) : this.#commit(give));
    // Another tab may have bought the same hint meanwhile.
    return !!isGiven || (hint !== undefined && this.round?.hint === hint);
  }

  async #place(round: Round, square: Square): Promise<boolean> {
    const hosted = !!this.#purse?.hosted;
    const isPlaced = await this.#commit(
      this.#unlessMoved(round, (save, stored) => {
        place(save, stored, square, hosted);
      }),
    );
    if (!isPlaced) return false;
    const settled = this.#purse?.settle(this.#file.latest.payments);
    if (this.round?.result) await settled;
    return true;
  }

  #unlessMoved(seen: Round, change: (save: Save, round: Round) => void): (save: Save) => boolean {
    return (save) => {
      const round = this.#current(save);
      if (round?.id !== seen.id || round.transcript !== seen.transcript) return false;
      change(save, round);
      return true;
    };
  }

  #stored(save: Save, mode: Mode): Round | undefined {
    const saved = save.rounds[mode];
    return saved && roundOf(saved, mode, this.#options);
  }

  /** The round on show, as `save` has it. If storage was cleared under it, this copy carries on. */
  #current(save: Save): Round | null {
    return this.#unwatch && this.round ? (this.#stored(save, this.round.mode) ?? this.round) : null;
  }

  #begin(save: Save, mode: Mode, old?: Round): void {
    begin(save, mode, this.#options, this.#options.seed(), old);
  }

  async #enter(mode: Mode, keepsFinished: boolean): Promise<boolean> {
    await this.#file.update(
      (save) => {
        const old = this.#stored(save, mode);
        if (old && (keepsFinished || !old.result)) return false;
        this.#begin(save, mode);
        return true;
      },
      (isFresh) => {
        this.#adopt('round', this.#stored(this.#file.latest, mode) ?? null, isFresh);
      },
    );
    return true;
  }

  async #show(screen: Screen): Promise<void> {
    await this.#file.update(
      () => false,
      () => {
        this.#adopt(screen, screen === 'menu' ? null : this.round);
      },
    );
  }

  async #read(): Promise<void> {
    if (this.#kept !== this.#file)
      await this.#kept.update(
        () => false,
        () => this.#report(),
      );
    await this.#commit(() => false);
  }

  readonly #commit: Commit = (change, news) =>
    this.#file.update(change, (isChanged) => {
      if (!this.screen) return;
      const round = (this.screen === 'round' ? this.#current(this.#file.latest) : null) ?? this.round;
      this.#adopt(this.screen, round, isChanged, isChanged ? news?.() : []);
    });

  #adopt(screen: Screen, round: Round | null, isFresh = false, extra: News[] = []): void {
    const before = this.round;
    const news: News[] = screen === this.screen ? [] : [{ type: 'screen', screen }];
    if (round) news.push(...newsBetween(before, round, isFresh));
    if (this.#kept.failed && !this.#hasToldUnsaved) news.push({ type: 'storageFailed' });
    this.#hasToldUnsaved = this.#kept.failed;
    if (round?.prize && !before?.result && before?.id === round.id)
      this.#purse?.expect(`${round.id}:prize`, round.prize);
    this.screen = screen;
    this.round = round;
    if (round?.id !== before?.id || round?.transcript !== before?.transcript) this.#nextTurn();
    this.#report(...news, ...extra);
  }

  #nextTurn(): void {
    this.#turn.abort();
    this.#turn = new AbortController();
    this.#underWay.delete('hint');
    const { round } = this;
    if (!this.#unwatch || !round || round.result || round.isPersonsTurn) return;
    void this.#options.computer.reply(round, this.#turn.signal).then((square) => square && this.#place(round, square));
  }

  readonly #report = (...news: News[]): void => {
    this.#options.onChange(news);
  };
}
