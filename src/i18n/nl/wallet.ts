import type { WALLET_TEXTS } from '../en/wallet.js';
import type { Translation } from '../text.js';

export const walletTexts: Translation<typeof WALLET_TEXTS> = {
  coins: { one: '{count} munt', other: '{count} munten' },
  coinsUnknown: 'Munten niet beschikbaar',
};
