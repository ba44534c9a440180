/** Why a balance changed. `amount` is negative for a payment. */
export interface WalletChange {
  amount: number;
  reason: string;
}

/** Holds a player's coins. Repeating an `id` that succeeded succeeds again, with no further effect. */
export interface Wallet {
  /** Whose coins these are. A payment left open is then settled only with a wallet of the same account. */
  accountId?: string | number;
  balance(): Promise<number>;
  /** Resolves false when refused: nothing was taken. */
  spend(amount: number, reason: string, id?: string): Promise<boolean>;
  earn(amount: number, reason: string, id?: string): Promise<void>;
  /** Calls `listener` after each change, until the returned function is called. */
  subscribe(listener: (balance: number, change?: WalletChange) => void): () => void;
}
