import { PRIZES, type CheckedResult } from './results.js';
import { StoredSave } from './saves.js';

export const PRICES: Record<string, number> = { hint: 3, undo: 2, restart: 1 };

/** One player's coins, save and wins. In a database, each method would be one transaction. */
export class Account {
  balance = 20;
  readonly save = new StoredSave();
  readonly wins: CheckedResult[] = [];

  /** The amount of each wallet call that has succeeded, by its id. */
  readonly #fees = new Map<string, number>();
  readonly #refunded = new Set<string>();

  spend(amount: number, reason: string, id: string): boolean {
    if (this.#fees.has(id)) return true;
    if (amount !== PRICES[reason] || amount > this.balance) return false;
    this.#fees.set(id, amount);
    this.balance -= amount;
    return true;
  }

  /** Gives back a fee that was taken, once. The id of its refund is the fee's, then `:refund`. */
  refund(id: string): void {
    const feeId = id.replace(/:refund$/, '');
    const amount = this.#fees.get(feeId);
    if (amount === undefined || this.#refunded.has(feeId)) return;
    this.#refunded.add(feeId);
    this.balance += amount;
  }

  award(result: CheckedResult): void {
    const [own, theirs] = result.score;
    if (own === theirs) this.balance += PRIZES[result.mode].draw;
    if (own <= theirs) return;
    this.balance += PRIZES[result.mode].win;
    this.wins.push(result);
  }
}
