export { decodeGameFile } from './decode.js';
export { GameFileError, type GameFileErrorCode, MAX_LENGTH } from './error.js';
export { formatGame, type GameFormat } from './format.js';
export { parseGames } from './parse.js';
export type { Game } from './game.js';
