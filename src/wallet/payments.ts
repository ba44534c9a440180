import type { Help } from '../model/prices.js';
import type { Round } from '../model/round.js';
import { newId } from '../runtime/id.js';
import type { Wait } from '../runtime/wait.js';
import type { PendingPayment, Save } from '../storage/save.js';
import type { SaveEdit } from '../storage/save-file.js';
import { followBalance, type BalanceFollower } from './follow-balance.js';
import { accountIdOf } from './owners.js';
import { feesInFlight, PaymentSettler, type WalletInUse } from './settlement.js';

/** How long a wallet may take before the player is told that it failed. */
const WALLET_LIMIT_MS = 10_000;

export type PaymentEvent =
  | { type: 'paid'; amount: number; balance: number | null }
  | { type: 'refused'; help: Help; price: number; balance: number | null }
  | { type: 'coins'; amount: number; balance: number; reason?: string }
  | { type: 'walletFailed'; isOwed: boolean };

export interface PaymentsOptions extends WalletInUse {
  /** The open payments, as last read. */
  payments: () => readonly PendingPayment[];
  /** Edits the save in one transaction, and reports `events` with whatever else that brings. */
  commit: (edit: SaveEdit, events?: () => PaymentEvent[]) => Promise<boolean>;
  report: (...events: PaymentEvent[]) => void;
  /** Coins that were owed have arrived. */
  onEarned: () => void;
  wait: Wait;
}

const prizeId = (round: Round): string => `${round.id}:prize`;

/**
 * Charges for helps and pays prizes. The wallet may be slow, refuse or throw, and the page may close at any point.
 * Each call is written in the save first and removed after, and the wallet ignores a repeated id.
 */
export class Payments {
  balance: number | null = null;

  readonly #options: PaymentsOptions;
  #follower?: BalanceFollower;
  /** Changes of balance made here, by payment id. The player is told of them with their cause, and not again. */
  readonly #expected = new Map<string, number>();
  readonly #settlement: PaymentSettler;

  constructor(options: PaymentsOptions) {
    this.#options = options;
    this.#settlement = new PaymentSettler({
      ...options,
      withTimeout: (answer) => this.#withTimeout(answer),
      onFailure: ({ id }) => {
        this.#expected.delete(id);
        options.report({ type: 'walletFailed', isOwed: true });
      },
    });
  }

  open(): void {
    this.#follower ??= followBalance(this.#options.wallet, (balance, change) => {
      this.balance = balance;
      const own = [...this.#expected].find(([, amount]) => amount === change?.amount);
      if (own) this.#expected.delete(own[0]);
      this.#options.report(...(change && !own ? [{ type: 'coins', balance, ...change } as const] : []));
    });
  }

  close(): void {
    this.#follower?.stop();
    this.#follower = undefined;
  }

  /** Asks for the balance, which is when the built-in wallet gives its daily gift. */
  async refresh(): Promise<void> {
    await this.#withTimeout(this.#follower?.refresh()).catch(() => {
      this.#options.report({ type: 'walletFailed', isOwed: false });
    });
  }

  /** Takes the fee, then lets `give` write the help in the save. If it no longer can, the fee goes back. */
  async buy(help: Help, amount: number, give: SaveEdit): Promise<boolean> {
    const { commit, report } = this.#options;
    const fee = this.#payment(`${newId()}:${help}`, amount, help);
    feesInFlight.add(fee.id);
    await commit((save) => save.payments.push(fee) > 0);
    const left = this.balance === null ? null : this.balance - amount;
    this.#expected.set(fee.id, -amount);
    const answer = this.#settlement.call(fee);
    const isPaid = await this.#withTimeout(answer).catch(() => undefined);
    if (!isPaid) this.#expected.delete(fee.id);
    const isGiven = isPaid === true && (await this.#deliver(fee, give, left));
    if (isPaid === undefined) {
      report({ type: 'walletFailed', isOwed: false });
      this.#settlement.abandon(fee, answer);
    } else if (!isGiven) {
      await this.#settlement.conclude(fee, isPaid);
    }
    if (isPaid === false) report({ type: 'refused', help, price: amount, balance: this.balance });
    feesInFlight.delete(fee.id);
    return isGiven;
  }

  owePrize(save: Save, round: Round): void {
    this.owe(save, prizeId(round), round.prize);
  }

  /** Writes a prize in the save, for `settle` to pay. */
  owe(save: Save, id: string, amount: number): void {
    save.payments.push(this.#payment(id, amount, 'prize'));
  }

  /** A prize is announced with the result, so its arrival is not announced again. */
  expectPrize(round: Round): void {
    this.#expected.set(prizeId(round), round.prize);
  }

  /** Pays the latest prize, and returns one fee. What fails again stays in the save for next time. */
  settle(): Promise<void> {
    return this.#settlement.settleSome();
  }

  settleAll(): Promise<void> {
    return this.#settlement.settleAll();
  }

  #payment(id: string, amount: number, reason: PendingPayment['reason']): PendingPayment {
    const { wallet, hosted, storageKey, owners } = this.#options;
    const accountId = accountIdOf(wallet);
    if (hosted && accountId === undefined) owners.addPayment(storageKey, id, wallet);
    return { id, amount, reason, hosted, cancelled: false, ...(accountId === undefined ? {} : { accountId }) };
  }

  /** Gives the help and removes its fee together. `left` is the balance to announce if the wallet has not yet reported one. */
  #deliver(fee: PendingPayment, give: SaveEdit, left: number | null): Promise<boolean> {
    return this.#options.commit(
      (save) => {
        if (!save.payments.some(({ id, cancelled }) => id === fee.id && !cancelled) || !give(save)) return false;
        save.payments = save.payments.filter(({ id }) => id !== fee.id);
        return true;
      },
      () => [{ type: 'paid', amount: fee.amount, balance: this.#expected.has(fee.id) ? left : this.balance }],
    );
  }

  async #withTimeout<T>(answer: Promise<T> | T): Promise<T> {
    const answered = new AbortController();
    const limit = this.#options.wait(WALLET_LIMIT_MS, answered.signal).then(() => Promise.reject(new Error('timeout')));
    try {
      return await Promise.race([answer, limit]);
    } finally {
      answered.abort();
    }
  }
}
