import type { Wallet } from './wallet.js';

export interface BalanceFollower {
  /** Asks the wallet again. Rejects when it fails, or answers with something other than a number. */
  refresh(): Promise<void>;
  stop(): void;
}

/**
 * Calls `show` with each balance of a wallet, which may throw or report nonsense. The first reading is no change, and a
 * change's amount is worked out here, since a host's wallet need not give one.
 */
export function followBalance(
  wallet: Wallet,
  show: (balance: number, change?: { amount: number; reason?: string }) => void,
): BalanceFollower {
  let known: number | undefined;
  let changes = 0;
  let isStopped = false;
  let unsubscribe: (() => void) | undefined;

  const onBalance: Parameters<Wallet['subscribe']>[0] = (balance, change) => {
    if (isStopped || !Number.isFinite(balance) || balance === known) return;
    const amount = known === undefined ? Number(change?.amount) : balance - known;
    known = balance;
    changes++;
    show(balance, amount ? { amount, reason: change?.reason } : undefined);
  };

  try {
    unsubscribe = wallet.subscribe(onBalance);
  } catch {
    // `refresh` still keeps the balance current.
  }

  return {
    async refresh() {
      const asked = changes;
      const balance = await wallet.balance();
      if (!Number.isFinite(balance)) throw new TypeError();
      // A slow answer is older than a change heard since.
      if (asked === changes) onBalance(balance);
    },
    stop() {
      isStopped = true;
      try {
        unsubscribe?.();
      } catch {
        // `isStopped` ignores any later call.
      }
    },
  };
}
