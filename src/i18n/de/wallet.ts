import type { WALLET_TEXTS } from '../en/wallet.js';
import type { Translation } from '../text.js';

export const walletTexts: Translation<typeof WALLET_TEXTS> = {
  coins: { one: '{count} Münze', other: '{count} Münzen' },
  coinsUnknown: 'Münzen nicht verfügbar',
};
