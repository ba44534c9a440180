export { ReversiBoard, type SelectDetail } from './elements/board/reversi-board.js';
export { ReversiGame } from './elements/game/reversi-game.js';
export { ReversiMenu, type ModeDetail } from './elements/menu/reversi-menu.js';
export { CoinWallet } from './elements/wallet/coin-wallet.js';

export type { Edition } from './elements/art/pieces.js';
export type { ErrorCode, GameEventDetails } from './elements/game/host-events.js';
export type { GameState } from './elements/game/snapshot.js';
export type { Screen } from './match/news.js';
export type { Result } from './match/round.js';
export type { Messages } from './messages/game.js';
export type { Text } from './messages/text.js';
export type { Mode, Records } from './storage/save.js';
export type { Wallet, WalletChange } from './storage/wallet.js';
