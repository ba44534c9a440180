// The entry `reversi-elements/files`.
export { GameFileError, type GameFileErrorCode } from './error.js';
export { formatGame, type GameFormat } from './format.js';
export type { Annotation, Game, GameDetails, GameList, MoveList } from './game.js';
export type { Mark } from '../model/marks.js';
export { parseGames } from './parse.js';
