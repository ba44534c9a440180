// The entry `reversi-elements/files`.
export { GameFileError, type GameFileErrorCode } from './error.js';
export { formatGame, type GameFormat } from './format.js';
export type { Game } from './game.js';
export { parseGames } from './parse.js';
