import type { Help } from '../model/prices.js';
import type { Round } from '../model/round.js';
import { newId } from '../runtime/id.js';
import type { Wait } from '../runtime/wait.js';
import type { Edit } from '../storage/save-file.js';
import type { Payment, Save } from '../storage/save.js';
import { followBalance, type BalanceFollower } from './follow-balance.js';
import type { Wallet } from './wallet.js';

/** How long a wallet may take before the player is told that it failed. */
export const WALLET_LIMIT_MS = 10_000;

export type PurseNews =
  | { type: 'paid'; amount: number; balance: number | null }
  | { type: 'refused'; help: Help; price: number; balance: number | null }
  | { type: 'coins'; amount: number; balance: number; reason?: string }
  | { type: 'walletFailed'; isOwed: boolean };

export interface WalletInUse {
  wallet: Wallet;
  /** Whether it is a host's wallet or the built-in one. */
  hosted: boolean;
}

export interface PurseOptions extends WalletInUse {
  /** The open payments, as last read. */
  payments: () => readonly Payment[];
  /** Edits the save in one transaction, and reports `news` with whatever else that brings. */
  commit: (edit: Edit, news?: () => PurseNews[]) => Promise<boolean>;
  report: (...news: PurseNews[]) => void;
  wait: Wait;
}

/** Fees that some tag on this page is still waiting on, and so are not abandoned. */
const awaited = new Set<string>();

const isOwed = ({ reason }: Payment): boolean => reason === 'prize' || reason === 'refund';

const prizeId = (round: Round): string => `${round.id}:prize`;

const without = (save: Save, id: string): Payment[] => save.payments.filter((payment) => payment.id !== id);

/**
 * A tag's dealings with a wallet that may be slow, refuse or throw, on a page that may close at any point.
 * Each call is written in the save first and struck off after, and the wallet ignores a repeated id.
 */
export class Purse {
  balance: number | null = null;

  readonly #options: PurseOptions;
  #follower?: BalanceFollower;
  /** Changes that this purse makes, and tells the player of in its own words. */
  readonly #expected = new Map<string, number>();
  readonly #settling = new Map<string, Promise<void>>();
  readonly #overdue = new Set<string>();

  constructor(options: PurseOptions) {
    this.#options = options;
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
    await this.#patiently(this.#follower?.refresh()).catch(() => {
      this.#options.report({ type: 'walletFailed', isOwed: false });
    });
  }

  /** Takes the fee, then lets `give` write the help in the save. If it no longer can, the fee goes back. */
  async buy(help: Help, amount: number, give: Edit): Promise<boolean> {
    const { commit, report, hosted } = this.#options;
    const fee: Payment = { id: `${newId()}:${help}`, amount, reason: help, hosted, cancelled: false };
    awaited.add(fee.id);
    await commit((save) => save.payments.push(fee) > 0);
    const left = this.balance === null ? null : this.balance - amount;
    this.#expected.set(fee.id, -amount);
    const answer = this.#call(fee);
    const isPaid = await this.#patiently(answer).catch(() => undefined);
    if (!isPaid) this.#expected.delete(fee.id);
    let isGiven = false;
    if (isPaid) {
      await commit(
        (save) => {
          isGiven = save.payments.some(({ id, cancelled }) => id === fee.id && !cancelled) && give(save);
          if (isGiven) save.payments = without(save, fee.id);
          return isGiven;
        },
        () => [{ type: 'paid', amount, balance: this.#expected.has(fee.id) ? left : this.balance }],
      );
    } else if (isPaid === false) {
      await this.#strike(fee);
      report({ type: 'refused', help, price: amount, balance: this.balance });
    } else {
      this.#overdue.add(fee.id);
      report({ type: 'walletFailed', isOwed: false });
      // It may yet go through. If it throws instead, a repeat finds out what became of it.
      void answer.then(
        (isLate) => this.#conclude(fee, isLate),
        () => this.#settleEach([fee]),
      );
    }
    if (isPaid && !(isGiven as boolean)) await this.#conclude(fee, true);
    awaited.delete(fee.id);
    return isGiven;
  }

  owePrize(save: Save, round: Round): void {
    this.owe(save, prizeId(round), round.prize);
  }

  /** Writes a prize in the save, for `settle` to pay. */
  owe(save: Save, id: string, amount: number): void {
    save.payments.push({ id, amount, reason: 'prize', hosted: this.#options.hosted, cancelled: false });
  }

  /** The player hears of a prize with the result, so its arrival needs no second word. */
  expectPrize(round: Round): void {
    this.#expected.set(prizeId(round), round.prize);
  }

  /** Pays what is owed and returns fees that failed here. What fails again stays in the save for next time. */
  settle(): Promise<void> {
    return this.#settleEach(this.#options.payments().filter((each) => isOwed(each) || this.#overdue.has(each.id)));
  }

  /** Also returns other pages' fees. Those may still be under way, so this waits for the player's return to this one. */
  settleAll(): Promise<void> {
    return this.#settleEach(this.#options.payments());
  }

  async #settleEach(payments: readonly Payment[]): Promise<void> {
    const due = payments.filter(({ id, hosted }) => hosted === this.#options.hosted && !awaited.has(id));
    await Promise.all(
      due.map((payment) => {
        const { id } = payment;
        const attempt = this.#settling.get(id) ?? this.#attempt(payment).finally(() => this.#settling.delete(id));
        this.#settling.set(id, attempt);
        return attempt;
      }),
    );
  }

  async #attempt(payment: Payment): Promise<void> {
    const { id } = payment;
    // Cancelled first, so that a tab still waiting on this fee cannot also give the help.
    const cancel = (save: Save): boolean => {
      const stored = save.payments.find((other) => other.id === id);
      return !!stored && (stored.cancelled = true);
    };
    if (!isOwed(payment) && !(await this.#options.commit(cancel))) return;
    try {
      // Repeating a fee is the only way to learn whether it was taken.
      const isTaken = await this.#patiently(this.#call(payment));
      await this.#conclude(payment, isTaken && !isOwed(payment));
    } catch {
      if (!this.#overdue.has(id)) this.#options.report({ type: 'walletFailed', isOwed: true });
      this.#overdue.add(id);
      this.#expected.delete(id);
    }
  }

  async #conclude(payment: Payment, isRefundDue: boolean): Promise<void> {
    const refunds: Payment[] = isRefundDue ? [{ ...payment, id: `${payment.id}:refund`, reason: 'refund' }] : [];
    await this.#strike(payment, refunds);
    await this.#settleEach(refunds);
  }

  async #strike({ id }: Payment, refunds: Payment[] = []): Promise<void> {
    await this.#options.commit((save) => {
      save.payments = [...without(save, id), ...refunds];
      return true;
    });
  }

  /** Makes the wallet call, and resolves to whether coins moved. */
  async #call(payment: Payment): Promise<boolean> {
    const { wallet } = this.#options;
    const { id, amount, reason } = payment;
    if (isOwed(payment)) {
      await wallet.earn(amount, reason, id);
      return true;
    }
    const answer: unknown = await wallet.spend(amount, reason, id);
    // Any other answer is no proof that the fee was taken, nor that it was not.
    if (typeof answer !== 'boolean') throw new TypeError();
    return answer;
  }

  async #patiently<T>(answer: Promise<T> | T): Promise<T> {
    const answered = new AbortController();
    const limit = this.#options.wait(WALLET_LIMIT_MS, answered.signal).then(() => Promise.reject(new Error('timeout')));
    try {
      return await Promise.race([answer, limit]);
    } finally {
      answered.abort();
    }
  }
}
