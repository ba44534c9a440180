/**
 * The rules of Reversi and the computer's levels. It needs no DOM, so it also runs in Node and in workers.
 *
 * @example
 * import { chooseMove, Position } from 'reversi-elements/engine';
 *
 * let position = Position.start;
 * while (position.turn) position = position.play(chooseMove(position, 'medium', 1));
 * console.log(position.count());
 *
 * @module
 */
export { bestMove, chooseMove, type Level } from './levels.js';
export type { Count, Side, Square } from './notation.js';
export { Position } from './position.js';
