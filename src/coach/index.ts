// reversi-elements/coach, for bundlers and Node: the script's exports, and the file readers, which a bundler can drop.
export {
  formatGame,
  GameFileError,
  parseGames,
  type Game,
  type GameFileErrorCode,
  type GameFormat,
} from '../files/index.js';
export * from './script.js';
