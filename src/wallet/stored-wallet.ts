import { DAY_MS, isDate, localDate } from '../runtime/dates.js';
import { asArray, asRecord, isWholeNumber, wholeNumberOr } from '../runtime/fields.js';
import { SAVE_FORMAT_VERSION, type Store, type StoreUpdate, type StoreWrites } from '../storage/store.js';
import type { Wallet, WalletChange } from './wallet.js';

export const STARTING_COINS = 30;
export const DAILY_GIFT = 30;
/** Travel can put the stored date this far ahead. Any further, and the clock was wrong. */
const DAYS_AHEAD_LIMIT = 2;
const KEY = 'wallet';
const GIFT_DATES_KEPT = 1000;

interface Account {
  version: number;
  balance: number;
  /** The local date, as `2026-12-25`, of the last gift or the first visit. */
  giftDate: string;
  /** The dates that have had their gift, in case the clock goes back. */
  giftDates: string[];
  /** The latest change, so that other tabs can say why the balance moved. */
  last?: WalletChange;
}

function readAccount(stored: unknown, today = localDate(new Date())): Account {
  const { balance, giftDate, giftDates, last } = asRecord(stored);
  const { amount, reason } = asRecord(last);
  return {
    version: SAVE_FORMAT_VERSION,
    balance: wholeNumberOr(balance, STARTING_COINS),
    giftDate: isDate(giftDate) ? giftDate : today,
    giftDates: asArray(giftDates).filter((date) => typeof date === 'string'),
    last: typeof amount === 'number' && typeof reason === 'string' ? { amount, reason } : undefined,
  };
}

const changed = (account: Account, amount: number, reason: string): Account => ({
  ...account,
  balance: Math.min(account.balance + amount, Number.MAX_SAFE_INTEGER),
  last: { amount, reason },
});

/** The account as it is after a visit today, or nothing if it stays. */
function withGift(account: Account, today: string): Account | undefined {
  const { giftDate } = account;
  const daysAhead = (Date.parse(giftDate) - Date.parse(today)) / DAY_MS;
  if (daysAhead >= 0 && daysAhead <= DAYS_AHEAD_LIMIT) return undefined;
  const dates = new Set(account.giftDates).add(giftDate);
  const next = daysAhead < 0 && !dates.has(today) ? changed(account, DAILY_GIFT, 'gift') : account;
  return { ...next, giftDate: today, giftDates: [...dates.add(today)].slice(-GIFT_DATES_KEPT) };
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
    return balance > account.balance ? { [KEY]: changed(account, balance - account.balance, 'restore') } : undefined;
  });
}

/** A wallet kept in `store`. Asking for its balance is what collects the daily gift. */
export function storedWallet(store: Store, now = (): Date => new Date()): Wallet {
  const listeners = new Set<Parameters<Wallet['subscribe']>[0]>();
  const ownChanges = new WeakSet<StoreUpdate>();
  let known: number | undefined;
  let unwatch: (() => void) | undefined;

  /** `edit` gives the changed account, or nothing to leave it. A change with a `receiptKey` also writes that receipt. */
  async function update(
    edit?: (account: Account, hasReceipt: boolean) => Account | undefined,
    receiptKey?: string,
  ): Promise<number> {
    let account!: Account;
    let before = known;
    const change: StoreUpdate = ([stored, receipt]): StoreWrites | undefined => {
      account = readAccount(stored, localDate(now()));
      before ??= account.balance;
      const next = edit?.(account, Boolean(receipt));
      if (next) return { [KEY]: (account = next), ...(receiptKey && { [receiptKey]: true }) };
      // A first visit has to be kept for tomorrow's gift to count from.
      return account.giftDate === asRecord(stored).giftDate ? undefined : { [KEY]: account };
    };
    ownChanges.add(change);
    await store.update(receiptKey ? [KEY, receiptKey] : [KEY], change);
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
    if (!isWholeNumber(amount))
      throw new RangeError(`Amount ${String(amount)} is not allowed: use a whole number, 0 or more.`);
    let isDone = false;
    const receiptKey = id ? `receipt:${id}` : undefined;
    await update((account, hasReceipt) => {
      isDone = hasReceipt || account.balance + sign * amount >= 0;
      return isDone && !hasReceipt ? changed(account, sign * amount, reason) : undefined;
    }, receiptKey);
    return isDone;
  }

  return {
    balance() {
      const today = localDate(now());
      return update((account) => withGift(account, today));
    },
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
