import { localWallet } from '../../wallet/local-wallet.js';
import type { Wallet } from '../../wallet/wallet.js';
import { badAttribute } from '../shared/events.js';

const METHODS = ['balance', 'spend', 'earn', 'subscribe'] as const;

/** The wallet that a host gave, or the built-in one when it gave none or something else. */
export function readWallet(element: Element, given: Wallet | undefined): Wallet {
  if (!given) return localWallet;
  if (METHODS.every((method) => typeof given[method] === 'function')) return given;
  badAttribute(element, 'wallet', given, `an object with ${METHODS.join(', ')}, set as a property`);
  return localWallet;
}
