import type { Mode } from '../model/modes.js';
import type { Records } from '../model/records.js';
import type { Conditions } from '../model/round.js';
import type { Computer } from '../opponents/computer.js';
import type { Change, Plugin } from '../plugins/plugin.js';
import type { Wait } from '../runtime/wait.js';
import { writeEntries } from '../storage/entries.js';
import { SaveFile, type Edit } from '../storage/save-file.js';
import type { Save } from '../storage/save.js';
import { MemoryStore, type Store } from '../storage/store.js';
import { Purse } from '../wallet/purse.js';
import type { WalletInUse } from '../wallet/settlement.js';
import type { Dealer } from './ledger.js';
import { Match } from './match.js';
import { Navigation } from './navigation.js';
import type { News } from './news.js';
import { Scene } from './scene.js';

export interface SittingOptions {
  conditions: Conditions;
  store: Store;
  storageKey: string;
  computer: Computer;
  wait: Wait;
  seed: () => number | undefined;
  /** The coach, once it has arrived. */
  plugin?: () => Plugin | undefined;
  /** Called after every change, with what there is to tell of it. */
  onChange: (news: News[]) => void;
  /** Called when play here has changed what an export gives. */
  onSave?: () => void;
}

/** One tag's game under one set of conditions and one save: its scene, navigation, match and purse, joined up. */
export class Sitting {
  readonly scene: Scene;
  readonly navigation: Navigation;
  readonly match: Match;

  readonly #options: SittingOptions;
  #purse?: Purse;
  #isConnected = false;

  constructor(options: SittingOptions) {
    const { conditions, store, storageKey, computer, seed, plugin, onSave } = options;
    const saveFile = conditions.edition.keepsScore
      ? new SaveFile(store, storageKey, onSave)
      : new SaveFile(new MemoryStore(), '');
    this.#options = options;
    this.scene = new Scene(conditions, saveFile, (news) => this.#hear(news));
    const dealer: Dealer = {
      seed,
      // Practice has a blank save of its own, so there the level is read from the player's.
      level: (save, { practice }) => practice?.level ?? plugin?.()?.rivalLevel?.(practice ? saveFile.latest : save),
    };
    this.navigation = new Navigation(this.scene, dealer);
    this.match = new Match({ scene: this.scene, computer, dealer, plugin, till: () => this.#purse });
  }

  get records(): Records {
    return this.scene.saveFile.latest.records;
  }

  get balance(): number | null {
    return this.#purse?.balance ?? null;
  }

  useWallet(wallet: WalletInUse): void {
    const { scene } = this;
    this.#purse?.close();
    if (!scene.conditions.edition.keepsScore) return;
    this.#purse = new Purse({
      ...wallet,
      payments: () => scene.save.payments,
      commit: (edit, news) => scene.commit(edit, news),
      report: (...news) => scene.report(...news),
      onEarned: () => {
        if (!wallet.hosted) this.#options.onSave?.();
      },
      wait: this.#options.wait,
    });
    if (this.#isConnected) this.#purse.open();
  }

  /** Stores a plugin's change, and pays its prize. A tag that is set to practice stores nothing. */
  async write(decide: (save: Save) => Change | undefined): Promise<boolean> {
    const edit: Edit = (save) => {
      const change = decide(save);
      if (!change || !writeEntries(save, change.entries)) return false;
      if (change.prize?.amount) this.#purse?.owe(save, change.prize.id, change.prize.amount);
      return true;
    };
    const isWritten = !this.scene.conditions.practice && (await this.scene.commit(edit));
    if (isWritten) await this.#purse?.settle();
    return isWritten;
  }

  /** Goes live: follows other tabs and the wallet, and lets the computer move. */
  connect(): void {
    this.#isConnected = true;
    this.scene.connect();
    this.#purse?.open();
    this.match.followScene();
  }

  disconnect(): void {
    this.#isConnected = false;
    this.scene.disconnect();
    this.#purse?.close();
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
    await this.#purse?.refresh();
    await this.#purse?.settleAll();
  }

  /** Waits for a navigation. If it has led to the menu, that is when the gift is checked. */
  async arrive(navigating: Promise<boolean>): Promise<boolean> {
    const hasMoved = await navigating;
    if (hasMoved && this.scene.place?.screen === 'menu') await this.refresh();
    return hasMoved;
  }

  #hear(news: News[]): void {
    for (const each of news) if (each.type === 'end' && each.round.prize) this.#purse?.expectPrize(each.round);
    this.match.followScene();
    this.#options.onChange(news);
  }
}
