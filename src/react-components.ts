// The tags as React components. Each is a module of its own, so that a host's bundler drops those that go unused.
export { CoinWallet, ReversiBoard, ReversiGame, ReversiMenu } from './react/game.js';
export { ReversiLesson } from './react/lesson.js';
export { ReversiPuzzle } from './react/puzzle.js';
export { ReversiReplay } from './react/replay.js';
