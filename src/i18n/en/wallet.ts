export const WALLET_TEXTS = {
  coins: { one: '{count} coin', other: '{count} coins' },
  coinsUnknown: 'Coins not available',
} as const;
