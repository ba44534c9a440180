import { fieldsOf, isTally, tallyOf } from '../runtime/fields.js';
import { VERSION, type Store } from '../storage/store.js';
import type { Wallet, WalletChange } from './wallet.js';

export const STARTING_COINS = 30;
export const DAILY_GIFT = 30;
/** Travel can put the stored date this far ahead. Any further, and the clock was wrong. */
const DAYS_AHEAD_LIMIT = 2;
const DAY_MS = 86_400_000;
const KEY = 'wallet';

interface Account {
  version: number;
  balance: number;
  /** The local date, as `2026-12-25`, of the last gift or the first visit. */
  giftDate: string;
  /** The latest change, so that other tabs can say why the balance moved. */
  last?: WalletChange;
}

const localDate = (now: Date): string =>
  new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);

function readAccount(stored: unknown, today: string): Account {
  const { balance, giftDate, last } = fieldsOf(stored);
  const { amount, reason } = fieldsOf(last);
  const isUsable =
    typeof giftDate === 'string' &&
    /^\d{4}-\d\d-\d\d$/.test(giftDate) &&
    Date.parse(giftDate) - Date.parse(today) <= DAYS_AHEAD_LIMIT * DAY_MS;
  return {
    ...fieldsOf(stored),
    version: VERSION,
    balance: tallyOf(balance, STARTING_COINS),
    giftDate: isUsable ? giftDate : today,
    last: typeof amount === 'number' && typeof reason === 'string' ? { amount, reason } : undefined,
  };
}

const changed = (account: Account, amount: number, reason: string): Account => ({
  ...account,
  balance: Math.min(account.balance + amount, Number.MAX_SAFE_INTEGER),
  last: { amount, reason },
});

/** A wallet kept in `store`. Asking for its balance is what collects the daily gift. */
export function storedWallet(store: Store, now = (): Date => new Date()): Wallet {
  const listeners = new Set<Parameters<Wallet['subscribe']>[0]>();
  let known: number | undefined;
  let unwatch: (() => void) | undefined;

  /** `change` gives the next account, or nothing to leave it; it learns whether `id` has succeeded before. */
  async function update(
    change?: (account: Account, isRepeat: boolean) => Account | undefined,
    id?: string,
  ): Promise<number> {
    let account!: Account;
    let before = known;
    await store.update(id ? [KEY, `receipt:${id}`] : [KEY], ([stored, receipt]) => {
      account = readAccount(stored, localDate(now()));
      before ??= account.balance;
      const next = change?.(account, Boolean(receipt));
      if (next) return id ? [(account = next), true] : [(account = next)];
      // A first visit, or a date just reset, has to be kept for tomorrow's gift to count from.
      return account.giftDate === fieldsOf(stored).giftDate ? undefined : [account];
    });
    const amount = account.balance - (known ?? before ?? 0);
    known = account.balance;
    if (amount) {
      const { balance, last } = account;
      // Each in its own microtask, so that a listener that throws spoils nothing for the rest.
      for (const listener of listeners) {
        queueMicrotask(() => {
          if (listeners.has(listener)) listener(balance, last?.amount === amount ? last : undefined);
        });
      }
    }
    return account.balance;
  }

  async function transfer(sign: number, amount: number, reason: string, id?: string): Promise<boolean> {
    if (!isTally(amount))
      throw new RangeError(`Amount ${String(amount)} is not allowed: use a whole number, 0 or more.`);
    let isDone = false;
    await update((account, isRepeat) => {
      isDone = isRepeat || account.balance + sign * amount >= 0;
      return isDone && !isRepeat ? changed(account, sign * amount, reason) : undefined;
    }, id);
    return isDone;
  }

  return {
    balance: () =>
      update((account) => {
        const today = localDate(now());
        return today > account.giftDate ? { ...changed(account, DAILY_GIFT, 'gift'), giftDate: today } : undefined;
      }),
    spend: (amount, reason, id) => transfer(-1, amount, reason, id),
    async earn(amount, reason, id) {
      await transfer(1, amount, reason, id);
    },
    subscribe(listener) {
      const own: typeof listener = listener.bind(null);
      listeners.add(own);
      if (!unwatch) {
        unwatch = store.watch(KEY, () => void update());
        known = undefined;
        void update();
      }
      return () => {
        listeners.delete(own);
        if (listeners.size) return;
        unwatch?.();
        unwatch = undefined;
      };
    },
  };
}
