import type { GameEventDetails, Wallet } from '../../reversi.js';
import { account, call, listeners, RefusedError, type AccountState } from './api.js';

const UNSENT = `unsent:${account}:`;

/** Keeps a result until the server has it, so that a closed page or a lost connection costs no prize. */
export function keepResult(result: GameEventDetails['reversi-end']): void {
  localStorage.setItem(UNSENT + result.roundId, JSON.stringify(result));
}

async function sendResults(): Promise<void> {
  for (const [key, result] of Object.entries<string>(localStorage)) {
    if (!key.startsWith(UNSENT)) continue;
    await call('result', JSON.parse(result) as object).catch((error: unknown) => {
      if (!(error instanceof RefusedError)) throw error;
    });
    localStorage.removeItem(key);
  }
}

export const wallet: Wallet = {
  accountId: account,
  balance: async () => (await call('status')).balance,
  spend: async (amount, reason, id) => (await call('spend', { amount, reason, id })).answer,
  // The server takes no amount on trust: it refunds only its own fees, and pays only for a round that it has replayed.
  // If this throws, the game tries again later.
  async earn(_amount, reason, id) {
    await (reason === 'refund' ? call('refund', { id }) : sendResults());
  },
  subscribe(listener) {
    const onAnswer = ({ balance }: AccountState): void => listener(balance);
    listeners.add(onAnswer);
    return () => listeners.delete(onAnswer);
  },
};
