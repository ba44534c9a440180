import type { Wallet } from '../../wallet/wallet.js';
import { accepting } from '../shared/checks.js';

const METHODS = ['balance', 'spend', 'earn', 'subscribe'] as const;

export const WALLET_CHECK = accepting<Wallet>(`an object with ${METHODS.join(', ')}, set as a property`, (given) =>
  METHODS.every((method) => typeof (given as Partial<Wallet>)[method] === 'function'),
);
