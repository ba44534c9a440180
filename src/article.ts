// The entry of reversi-article.js: the four tags of a club's page, without the game.
export * from './board.js';
export * from './lesson.js';
export * from './puzzle.js';
export * from './replay.js';
