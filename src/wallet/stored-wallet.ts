import { DAY_MS, isDate, localDate } from '../runtime/dates.js';
import { fieldsOf, isTally, itemsOf, tallyOf } from '../runtime/fields.js';
import { VERSION, type Change, type Store } from '../storage/store.js';
import type { Wallet, WalletChange } from './wallet.js';

export const STARTING_COINS = 30;
export const DAILY_GIFT = 30;
/** Travel can put the stored date this far ahead. Any further, and the clock was wrong. */
const DAYS_AHEAD_LIMIT = 2;
const KEY = 'wallet';
/** The dates that have had their gift, in case the clock goes back. Apart, as the first release rewrites `wallet`. */
const GIFTS_KEY = 'gifts';
const GIFT_DATES_KEPT = 1000;

interface Account {
  version: number;
  balance: number;
  /** The local date, as `2026-12-25`, of the last gift or the first visit. */
  giftDate: string;
  /** The latest change, so that other tabs can say why the balance moved. */
  last?: WalletChange;
}

function readAccount(stored: unknown, today = localDate(new Date())): Account {
  const { balance, giftDate, last } = fieldsOf(stored);
  const { amount, reason } = fieldsOf(last);
  return {
    ...fieldsOf(stored),
    version: VERSION,
    balance: tallyOf(balance, STARTING_COINS),
    giftDate: isDate(giftDate) ? giftDate : today,
    last: typeof amount === 'number' && typeof reason === 'string' ? { amount, reason } : undefined,
  };
}

const changed = (account: Account, amount: number, reason: string): Account => ({
  ...account,
  balance: Math.min(account.balance + amount, Number.MAX_SAFE_INTEGER),
  last: { amount, reason },
});

/** The account and the gifts as they are after a visit today, or nothing if they stay. */
function withGift(account: Account, gifts: unknown, today: string): [Account, unknown] | undefined {
  const { giftDate } = account;
  const daysAhead = (Date.parse(giftDate) - Date.parse(today)) / DAY_MS;
  if (daysAhead >= 0 && daysAhead <= DAYS_AHEAD_LIMIT) return undefined;
  const dates = new Set(itemsOf(fieldsOf(gifts).dates)).add(giftDate);
  const next = daysAhead < 0 && !dates.has(today) ? changed(account, DAILY_GIFT, 'gift') : account;
  return [
    { ...next, giftDate: today },
    { ...fieldsOf(gifts), version: VERSION, dates: [...dates.add(today)].slice(-GIFT_DATES_KEPT) },
  ];
}

/** The balance as it stands, without collecting a gift. */
export async function storedBalance(store: Store): Promise<number> {
  let balance = 0;
  await store.update([KEY], ([stored]) => {
    ({ balance } = readAccount(stored));
    return undefined;
  });
  return balance;
}

export function raiseBalance(store: Store, balance: number): Promise<void> {
  return store.update([KEY], ([stored]) => {
    const account = readAccount(stored);
    return balance > account.balance ? [changed(account, balance - account.balance, 'restore')] : undefined;
  });
}

/** A wallet kept in `store`. Asking for its balance is what collects the daily gift. */
export function storedWallet(store: Store, now = (): Date => new Date()): Wallet {
  const listeners = new Set<Parameters<Wallet['subscribe']>[0]>();
  const ownChanges = new WeakSet<Change>();
  let known: number | undefined;
  let unwatch: (() => void) | undefined;

  /** `edit` takes the account and the value of `otherKey`, and gives them anew, or nothing to leave them. */
  async function update(
    edit?: (account: Account, other: unknown) => [Account, unknown?] | undefined,
    otherKey?: string,
  ): Promise<number> {
    let account!: Account;
    let before = known;
    const change: Change = ([stored, other]) => {
      account = readAccount(stored, localDate(now()));
      before ??= account.balance;
      const next = edit?.(account, other);
      if (next) [account] = next;
      // A first visit has to be kept for tomorrow's gift to count from.
      return next ?? (account.giftDate === fieldsOf(stored).giftDate ? undefined : [account]);
    };
    ownChanges.add(change);
    await store.update(otherKey ? [KEY, otherKey] : [KEY], change);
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
    const receiptKey = id ? `receipt:${id}` : undefined;
    await update((account, receipt) => {
      isDone = Boolean(receipt) || account.balance + sign * amount >= 0;
      if (!isDone || receipt) return undefined;
      const next = changed(account, sign * amount, reason);
      return id ? [next, true] : [next];
    }, receiptKey);
    return isDone;
  }

  return {
    balance: () => update((account, gifts) => withGift(account, gifts, localDate(now())), GIFTS_KEY),
    spend: (amount, reason, id) => transfer(-1, amount, reason, id),
    async earn(amount, reason, id) {
      await transfer(1, amount, reason, id);
    },
    subscribe(listener) {
      const own: typeof listener = listener.bind(null);
      listeners.add(own);
      if (!unwatch) {
        unwatch = store.watch(KEY, (cause) => {
          if (!cause || !ownChanges.has(cause)) void update();
        });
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
