import { browserStore } from '../storage/browser-store.js';
import { storedWallet } from './stored-wallet.js';
import type { Wallet } from './wallet.js';

/** The built-in wallet: one balance for every tag, tab and game on this origin, with a daily gift. */
export const localWallet: Wallet = storedWallet(browserStore);
