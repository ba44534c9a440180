import type { Wallet } from '../../wallet/wallet.js';
import { predicateValidator } from '../shared/validators.js';

const METHODS = ['balance', 'spend', 'earn', 'subscribe'] as const;

export const WALLET_VALIDATOR = predicateValidator<Wallet>(
  `an object with ${METHODS.join(', ')}, set as a property`,
  (given) => METHODS.every((method) => typeof (given as Partial<Wallet>)[method] === 'function'),
);
