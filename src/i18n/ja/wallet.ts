import type { WALLET_TEXTS } from '../en/wallet.js';
import type { Translation } from '../text.js';

export const walletTexts: Translation<typeof WALLET_TEXTS> = {
  coins: 'コイン{count}枚',
  coinsUnknown: 'コインを確認できません',
};
