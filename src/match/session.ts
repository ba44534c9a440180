import type { Mode } from '../model/modes.js';
import type { Records } from '../model/records.js';
import type { RoundRules } from '../model/round.js';
import type { Computer } from '../opponents/computer.js';
import type { Change, Plugin } from '../plugins/plugin.js';
import type { Wait } from '../runtime/wait.js';
import { recordsOf } from '../storage/queries.js';
import { SaveFile, type Edit } from '../storage/save-file.js';
import type { Save } from '../storage/save.js';
import { MemoryStore, type Store } from '../storage/store.js';
import type { PaymentOwners } from '../wallet/owners.js';
import { Payments } from '../wallet/payments.js';
import type { Wallet } from '../wallet/wallet.js';
import { storeEntries, type RoundFactory } from './round-edits.js';
import { Match } from './match.js';
import { Navigation } from './navigation.js';
import type { GameEvent } from './game-events.js';
import { Scene } from './scene.js';

export interface SessionOptions {
  rules: RoundRules;
  store: Store;
  storageKey: string;
  owners: PaymentOwners;
  computer: Computer;
  wait: Wait;
  seed: () => number | undefined;
  /** The coach, once it has arrived. */
  plugin?: () => Plugin | undefined;
  /** Called after every change, with what there is to tell of it. */
  onChange: (events: GameEvent[]) => void;
  /** Called when play here has changed what an export gives. */
  onSave?: () => void;
}

/** One tag's game under one set of rules and one save: its scene, navigation, match and purse, joined up. */
export class Session {
  readonly scene: Scene;
  readonly navigation: Navigation;
  readonly match: Match;

  readonly #options: SessionOptions;
  #payments?: Payments;
  #isConnected = false;

  constructor(options: SessionOptions) {
    const { rules, store, storageKey, computer, seed, plugin, onSave } = options;
    const saveFile = rules.edition.keepsScore
      ? new SaveFile(store, storageKey, onSave)
      : new SaveFile(new MemoryStore(), '');
    this.#options = options;
    this.scene = new Scene(rules, saveFile, (events) => this.#onEvents(events));
    const factory: RoundFactory = {
      seed,
      // Practice has a blank save of its own, so there the level is read from the player's.
      level: (save, { practice }) => practice?.level ?? plugin?.()?.rivalLevel?.(practice ? saveFile.latest : save),
    };
    this.navigation = new Navigation(this.scene, factory);
    this.match = new Match({ scene: this.scene, computer, factory, plugin, payments: () => this.#payments });
  }

  get records(): Records {
    return recordsOf(this.scene.saveFile.latest);
  }

  get balance(): number | null {
    return this.#payments?.balance ?? null;
  }

  /** `hosted` tells a host's wallet from the built-in one. */
  useWallet(wallet: Wallet, hosted: boolean): void {
    const { scene } = this;
    const { storageKey, owners } = this.#options;
    this.#payments?.close();
    if (!scene.rules.edition.keepsScore) return;
    this.#payments = new Payments({
      wallet,
      hosted,
      storageKey,
      owners,
      payments: () => scene.save.payments,
      commit: (edit, events) => scene.commit(edit, events),
      report: (...events) => scene.report(...events),
      onEarned: () => {
        if (!hosted) this.#options.onSave?.();
      },
      wait: this.#options.wait,
    });
    if (this.#isConnected) this.#payments.open();
  }

  /** Stores a plugin's change, and pays its prize. A tag that is set to practice stores nothing. */
  async write(decide: (save: Save) => Change | undefined): Promise<boolean> {
    const edit: Edit = (save) => {
      const change = decide(save);
      if (!change || !storeEntries(save, change.entries)) return false;
      if (change.prize?.amount) this.#payments?.owe(save, change.prize.id, change.prize.amount);
      return true;
    };
    const isWritten = !this.scene.rules.practice && (await this.scene.commit(edit));
    if (isWritten) await this.#payments?.settle();
    return isWritten;
  }

  /** Goes live: follows other tabs and the wallet, and lets the computer move. */
  connect(): void {
    this.#isConnected = true;
    this.scene.connect();
    this.#payments?.open();
    this.match.followScene();
  }

  disconnect(): void {
    this.#isConnected = false;
    this.scene.disconnect();
    this.#payments?.close();
    this.match.followScene();
  }

  /** Shows the first screen without waiting on the wallet. A mode's last round comes back even if finished. */
  async load(mode: Mode | undefined): Promise<void> {
    await this.scene.catchUp();
    await (mode ? this.navigation.resume(mode) : this.navigation.menu());
  }

  /** Catches up with the save and the wallet, and tries again whatever is owed. */
  async refresh(): Promise<void> {
    await this.scene.catchUp();
    await this.#payments?.refresh();
    await this.#payments?.settleAll();
  }

  /** Waits for a navigation. If it has led to the menu, that is when the gift is checked. */
  async arrive(navigating: Promise<boolean>): Promise<boolean> {
    const hasMoved = await navigating;
    if (hasMoved && this.scene.place?.screen === 'menu') await this.refresh();
    return hasMoved;
  }

  #onEvents(events: GameEvent[]): void {
    for (const each of events) if (each.type === 'end' && each.round.prize) this.#payments?.expectPrize(each.round);
    this.match.followScene();
    this.#options.onChange(events);
  }
}
