import './elements/wallet/define.js';

export { CoinWallet } from './elements/wallet/coin-wallet.js';
export { localWallet } from './wallet/local-wallet.js';
export type { Wallet, WalletChange } from './wallet/wallet.js';
export type { ErrorCode, ErrorDetail } from './elements/shared/events.js';
