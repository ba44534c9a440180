import type { Wallet } from '../reversi.js';

const STARTING_COINS = 30;

/** Coins that last as long as the page. */
export function pretendWallet(): Wallet {
  const listeners = new Set<Parameters<Wallet['subscribe']>[0]>();
  const honoured = new Set<string>();
  let balance = STARTING_COINS;

  function transfer(amount: number, reason: string, id?: string): boolean {
    if (id && honoured.has(id)) return true;
    if (balance + amount < 0) return false;
    if (id) honoured.add(id);
    balance += amount;
    for (const listener of listeners) listener(balance, { amount, reason });
    return true;
  }

  return {
    balance: () => Promise.resolve(balance),
    spend: (amount, reason, id) => Promise.resolve(transfer(-amount, reason, id)),
    earn(amount, reason, id) {
      transfer(amount, reason, id);
      return Promise.resolve();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
