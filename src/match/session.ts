import { modesOfEdition, type Mode } from '../model/modes.js';
import type { Records } from '../model/records.js';
import { deriveRound, hasNoHumanMove, type Round, type RoundRules } from '../model/round.js';
import type { ComputerPlayer } from '../opponents/computer.js';
import type { Plugin, PluginWrite } from '../plugins/plugin.js';
import { modesOfPlugins } from '../plugins/registry.js';
import type { Wait } from '../runtime/wait.js';
import { recordsOf } from '../storage/queries.js';
import type { Save } from '../storage/save.js';
import { SaveFile, type SaveEdit } from '../storage/save-file.js';
import { MemoryStore, type Store } from '../storage/store.js';
import type { PaymentOwners } from '../wallet/owners.js';
import { Payments } from '../wallet/payments.js';
import type { Wallet } from '../wallet/wallet.js';
import type { GameEvent } from './game-events.js';
import { Match } from './match.js';
import { Navigation, type NavigationTargets } from './navigation.js';
import { logResult, pluginWritesForResult, storePluginEntries, type RoundFactory } from './round-edits.js';
import { ScreenStack } from './screen-stack.js';

export interface SessionOptions {
  rules: RoundRules;
  store: Store;
  storageKey: string;
  owners: PaymentOwners;
  computer: ComputerPlayer;
  wait: Wait;
  seed: () => number | undefined;
  plugins: () => Plugin[];
  offered: NavigationTargets;
  /** Called after every change, with its events. */
  onChange: (events: GameEvent[]) => void;
  /** Called when play here has changed what an export gives. */
  onSave?: () => void;
}

/** One tag's game under one set of rules and one save: its screens, its match and its payments. */
export class Session {
  readonly stack: ScreenStack;
  readonly navigation: Navigation;
  readonly match: Match;

  readonly #options: SessionOptions;
  #payments?: Payments;
  #isConnected = false;

  constructor(options: SessionOptions) {
    const { rules, store, storageKey, computer, seed, plugins, offered, onSave } = options;
    const saveFile = rules.edition.keepsScore
      ? new SaveFile(store, storageKey, onSave)
      : new SaveFile(new MemoryStore(), '');
    this.#options = options;
    this.stack = new ScreenStack(rules, saveFile, (events) => this.#onEvents(events));
    const factory: RoundFactory = {
      seed,
      level(save, mode, { practice }) {
        // Practice has a blank save of its own, so there the level is read from the player's.
        const level = modesOfPlugins(plugins())[mode]?.level?.(practice ? saveFile.latest : save);
        return level && (practice?.level ?? level);
      },
    };
    this.navigation = new Navigation(this.stack, factory, offered);
    this.match = new Match({ stack: this.stack, computer, factory, plugins, payments: () => this.#payments });
  }

  get records(): Records {
    return recordsOf(this.stack.saveFile.latest, modesOfEdition('nook', this.stack.rules.pluginModes()));
  }

  /** The rounds that a person has moved in and can continue, the one played in last first. */
  get unfinishedRounds(): Round[] {
    const { save, rules } = this.stack;
    return save.rounds
      .map((saved) => deriveRound(saved, rules))
      .filter((round) => !round.result && !hasNoHumanMove(round));
  }

  get balance(): number | null {
    return this.#payments?.balance ?? null;
  }

  /** `hosted` tells a host's wallet from the built-in one. */
  useWallet(wallet: Wallet, hosted: boolean): void {
    const { stack } = this;
    const { storageKey, owners } = this.#options;
    this.#payments?.close();
    this.#payments = undefined;
    if (!stack.rules.edition.keepsScore || stack.rules.pricing().hasNoCoins) return;
    this.#payments = new Payments({
      wallet,
      hosted,
      storageKey,
      owners,
      payments: () => stack.save.payments,
      commit: (edit, events) => stack.commit(edit, events),
      report: (...events) => stack.report(...events),
      onEarned: () => {
        if (!hosted) this.#options.onSave?.();
      },
      wait: this.#options.wait,
    });
    if (this.#isConnected) this.#payments.open();
  }

  /** Stores a plugin's change, and pays its prize. A tag that is set to practice stores nothing. */
  async write(decide: (save: Save) => PluginWrite | undefined): Promise<boolean> {
    const edit: SaveEdit = (save) => {
      const change = decide(save);
      if (!change || !storePluginEntries(save, change.entries)) return false;
      if (change.result) {
        logResult(save, change.result);
        storePluginEntries(save, pluginWritesForResult(this.#options.plugins(), change.result, save));
      }
      if (change.prize?.amount) this.#payments?.owe(save, change.prize.id, change.prize.amount);
      return true;
    };
    const isWritten = !this.stack.rules.practice && (await this.stack.commit(edit));
    if (isWritten) await this.#payments?.settle();
    return isWritten;
  }

  /** Goes live: follows other tabs and the wallet, and lets the computer move. */
  connect(): void {
    this.#isConnected = true;
    this.stack.connect();
    this.#payments?.open();
    this.match.followScreen();
  }

  disconnect(): void {
    this.#isConnected = false;
    this.stack.disconnect();
    this.#payments?.close();
    this.match.followScreen();
  }

  /** Shows the first screen without waiting on the wallet. A mode's last round comes back even if finished. */
  async load(mode: Mode | undefined, screens: unknown[] = []): Promise<void> {
    await this.stack.catchUp();
    if (screens.length) await this.navigation.restore(screens);
    if (!screens.length || !this.stack.top) await (mode ? this.navigation.resume(mode) : this.navigation.menu());
  }

  /** Catches up with the save and the wallet, and tries again whatever is owed. */
  async refresh(): Promise<void> {
    await this.stack.catchUp();
    await this.#payments?.refresh();
    await this.#payments?.settleAll();
  }

  /** Waits for a navigation. If it has led to the menu, that is when the gift is checked. */
  async arrive(navigating: boolean | Promise<boolean>): Promise<boolean> {
    const hasMoved = await navigating;
    if (hasMoved && this.stack.top?.name === 'menu') await this.refresh();
    return hasMoved;
  }

  #onEvents(events: GameEvent[]): void {
    for (const each of events) if (each.type === 'end' && each.round.prize) this.#payments?.expectPrize(each.round);
    this.match.followScreen();
    this.#options.onChange(events);
  }
}
