import type { PendingPayment } from '../storage/save.js';
import type { Wallet } from './wallet.js';

/** A number counts as its string. */
export function accountIdOf(wallet: Wallet): string | undefined {
  const id: unknown = wallet.accountId;
  return typeof id === 'string' || typeof id === 'number' ? String(id) : undefined;
}

/** Remembers, for one page, which of a host's wallets may settle the payments that name no account. */
export class PaymentOwners {
  readonly #byStorageKey = new Map<string, Wallet | null>();
  readonly #byPayment = new Map<string, Wallet>();

  /** A wallet was set with this key, or after it. Only the first one counts. */
  addWallet(storageKey: string, wallet: Wallet | null): void {
    if (!this.#byStorageKey.has(storageKey)) this.#byStorageKey.set(storageKey, wallet);
  }

  /** A payment made on this page belongs to its wallet. Any wallet set later may be another player's. */
  addPayment(storageKey: string, id: string, wallet: Wallet): void {
    this.#byPayment.set(id, wallet);
    this.addWallet(storageKey, null);
  }

  owns(wallet: Wallet, storageKey: string, { id, accountId }: PendingPayment): boolean {
    if (accountId !== undefined) return accountId === accountIdOf(wallet);
    // A refund's id is its fee's with an ending.
    const maker = this.#byPayment.get(id.replace(/:refund$/, ''));
    return wallet === (maker ?? this.#byStorageKey.get(storageKey));
  }
}
