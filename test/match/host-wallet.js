/**
 * A host's wallet that keeps the contract. `around.spend` and `around.earn`, when set, get the real operation to run
 * late, never, or beside an error. It uses nothing from outside, so that a page can be given its source.
 */
export function hostWallet(coins) {
  const done = new Set();
  const listeners = new Set();

  function transfer(method, amount, reason, id) {
    wallet.calls.push({ method, amount: Math.abs(amount), reason, id });
    const operation = () => {
      if (done.has(id)) return true;
      if (wallet.coins + amount < 0) return false;
      done.add(id);
      wallet.coins += amount;
      for (const listener of listeners) listener(wallet.coins, { amount, reason });
      return true;
    };
    return wallet.around[method] ? wallet.around[method](operation) : Promise.resolve(operation());
  }

  const wallet = {
    coins,
    done,
    calls: [],
    around: {},
    balance: async () => wallet.coins,
    spend: (amount, reason, id) => transfer('spend', -amount, reason, id),
    earn: (amount, reason, id) => transfer('earn', amount, reason, id),
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
  return wallet;
}
