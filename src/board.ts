import './elements/board/define.js';

export { ReversiBoard } from './elements/board/reversi-board.js';
export type { SelectDetail } from './elements/board/reversi-board.js';
export type { Edition } from './model/editions.js';
export type { Side, Square } from './engine/notation.js';
export type { ErrorCode, ErrorDetail } from './elements/shared/events.js';
