// The entry of reversi-article.js: the three tags of a club's page, without the game.
export * from './board.js';
export * from './puzzle.js';
export * from './replay.js';
