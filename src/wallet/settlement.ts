import type { PendingPayment } from '../storage/save.js';
import type { SaveEdit } from '../storage/save-file.js';
import type { PaymentOwners } from './owners.js';
import type { Wallet } from './wallet.js';

/** A pass over open fees stops at this many failures, so that no more are ever taken and waiting to go back. */
const FAILURE_LIMIT = 2;

export interface WalletInUse {
  wallet: Wallet;
  /** Whether it is a host's wallet or the built-in one. */
  hosted: boolean;
  storageKey: string;
  owners: PaymentOwners;
}

export interface SettlementOptions extends WalletInUse {
  /** The open payments, as last read. */
  payments: () => readonly PendingPayment[];
  commit: (edit: SaveEdit) => Promise<boolean>;
  /** Rejects if the answer takes too long. */
  withTimeout: <Answer>(answer: Promise<Answer>) => Promise<Answer>;
  /** A payment could not be settled, for the first time on this page. */
  onFailure: (payment: PendingPayment) => void;
  /** Coins that were owed have arrived. */
  onEarned: () => void;
}

/** Fees that some tag on this page is still waiting on, and so are not abandoned. */
export const feesInFlight = new Set<string>();

const isOwed = ({ reason }: PendingPayment): boolean => reason === 'prize' || reason === 'refund';

const isPrize = ({ reason }: PendingPayment): boolean => reason === 'prize';

/** Brings the payments in a save to an end, with a wallet whose answers may come late, out of order or never. */
export class PaymentSettler {
  readonly #options: SettlementOptions;
  readonly #attempts = new Map<string, Promise<boolean>>();
  /** One item for each call that the wallet has yet to answer. */
  readonly #unanswered = new Set<{ id: string }>();
  readonly #failed = new Set<string>();

  constructor(options: SettlementOptions) {
    this.#options = options;
  }

  /** Cheap enough for every move: the latest prize, and the oldest refund or fee that failed here. */
  async settleSome(): Promise<void> {
    const due = this.#due;
    const prize = due.findLast(isPrize);
    const fee = due.find(({ id, reason }) => reason === 'refund' || (reason !== 'prize' && this.#failed.has(id)));
    await Promise.all([prize && this.#settle(prize), fee && this.#settle(fee)]);
  }

  /** Also other pages' fees. Those may still be under way, so this waits for the player's return to this one. */
  async settleAll(): Promise<void> {
    const due = this.#due;
    const prizes = due.filter(isPrize).map((prize) => this.#settle(prize));
    // Refunds go first, so that fees which always fail cannot keep them back.
    const refunds = due.filter(({ reason }) => reason === 'refund');
    const fees = due.filter((payment) => !isOwed(payment));
    await Promise.all([...prizes, this.#settleInTurn([...refunds, ...fees])]);
  }

  /** Makes the wallet call, and resolves to whether coins moved. */
  async call(payment: PendingPayment): Promise<boolean> {
    const { wallet } = this.#options;
    const { id, amount, reason } = payment;
    // A host may switch the account of one wallet object at any time.
    if (!this.#isForWallet(payment)) throw new RangeError();
    const call = { id };
    this.#unanswered.add(call);
    try {
      if (isOwed(payment)) {
        await wallet.earn(amount, reason, id);
        return true;
      }
      const answer: unknown = await wallet.spend(amount, reason, id);
      // Any other answer is no proof that the fee was taken, nor that it was not.
      if (typeof answer !== 'boolean') throw new TypeError();
      return answer;
    } finally {
      this.#unanswered.delete(call);
    }
  }

  /** Takes over a fee that was not answered properly in time. It may yet go through; if not, a repeat finds out. */
  abandon(fee: PendingPayment, answer: Promise<boolean>): void {
    this.#failed.add(fee.id);
    void answer.then(
      (isTaken) => this.conclude(fee, isTaken),
      () => this.settleSome(),
    );
  }

  /** Acts on an answer, however late. A fee that was taken goes back. Resolves to whether nothing is left open. */
  async conclude(payment: PendingPayment, hasMoved: boolean): Promise<boolean> {
    const { id } = payment;
    if (isOwed(payment)) {
      await this.#replace(id);
      this.#options.onEarned();
      return true;
    }
    if (hasMoved) {
      const refund: PendingPayment = { ...payment, id: `${id}:refund`, reason: 'refund' };
      await this.#replace(id, refund);
      return this.#settle(refund);
    }
    // A refusal says nothing of another call that is still running.
    if ([...this.#unanswered].some((call) => call.id === id)) return false;
    await this.#replace(id);
    return true;
  }

  get #due(): PendingPayment[] {
    return this.#options.payments().filter((payment) => this.#isForWallet(payment) && !feesInFlight.has(payment.id));
  }

  #isForWallet(payment: PendingPayment): boolean {
    const { wallet, hosted, storageKey, owners } = this.#options;
    return payment.hosted === hosted && (!hosted || owners.owns(wallet, storageKey, payment));
  }

  /** A repeat may take the fee, so each goes back before the next is tried. */
  async #settleInTurn(fees: PendingPayment[]): Promise<void> {
    let failures = 0;
    for (const fee of fees) {
      if (!(await this.#settle(fee)) && ++failures === FAILURE_LIMIT) return;
    }
  }

  #settle(payment: PendingPayment): Promise<boolean> {
    const { id } = payment;
    const attempt = this.#attempts.get(id) ?? this.#attempt(payment).finally(() => this.#attempts.delete(id));
    this.#attempts.set(id, attempt);
    return attempt;
  }

  async #attempt(payment: PendingPayment): Promise<boolean> {
    const { commit, withTimeout, onFailure } = this.#options;
    const { id } = payment;
    // Cancelled first, so that a tab still waiting on this fee cannot also give the help.
    const cancel: SaveEdit = (save) => {
      const stored = save.payments.find((other) => other.id === id);
      if (stored) stored.cancelled = true;
      return !!stored;
    };
    if (!isOwed(payment) && !(await commit(cancel))) return true;
    // Repeating a fee is the only way to learn whether it was taken.
    const answer = this.call(payment);
    const concluded = answer.then(
      (hasMoved) => this.conclude(payment, hasMoved),
      () => false,
    );
    try {
      await withTimeout(answer);
      return await concluded;
    } catch {
      if (!this.#failed.has(id)) onFailure(payment);
      this.#failed.add(id);
      return false;
    }
  }

  /** Removes a payment. Its refund takes its place in the list, even if it had been removed already. */
  async #replace(id: string, refund?: PendingPayment): Promise<void> {
    await this.#options.commit((save) => {
      const ids = [id, refund?.id];
      const place = save.payments.findIndex((payment) => ids.includes(payment.id));
      save.payments = save.payments.filter((payment) => !ids.includes(payment.id));
      if (refund) save.payments.splice(Math.max(place, 0), 0, refund);
      return true;
    });
  }
}
