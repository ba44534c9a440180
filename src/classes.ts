export { ReversiBoard, type SelectDetail } from './elements/board/reversi-board.js';
export { ReversiGame } from './elements/game/reversi-game.js';
export { ReversiMenu, type ModeDetail } from './elements/menu/reversi-menu.js';
export { CoinWallet } from './elements/wallet/coin-wallet.js';

export type { Edition } from './model/editions.js';
export type { ErrorCode, ErrorDetail } from './elements/shared/events.js';
export type { GameEventDetails } from './elements/game/controllers/host-events.js';
export type { GameState } from './elements/game/snapshot.js';
export type { Screen, ScreenState } from './model/screens.js';
export type { Result } from './model/round.js';
export type { Messages } from './i18n/messages.js';
export type { Text } from './i18n/text.js';
export type { ImportOptions } from './match/import-export.js';
export type { Mode } from './model/modes.js';
export type { Progress, Records } from './model/records.js';
export type { Wallet, WalletChange } from './wallet/wallet.js';
export type { Prices, Prizes } from './model/prices.js';
export type { Opponent } from './opponents/host-opponent.js';
