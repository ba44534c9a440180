import './elements/board/define.js';

export { ReversiBoard } from './elements/board/reversi-board.js';
export type { SelectDetail } from './elements/board/reversi-board.js';
export type { Edition } from './elements/art/pieces.js';
export type { Side, Square } from './engine/notation.js';
