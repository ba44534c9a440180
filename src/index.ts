import './elements/game/define.js';

export * from './classes.js';
export * from './engine/index.js';
export { localWallet } from './wallet/local-wallet.js';
