import './elements/puzzle/define.js';

export {
  ReversiPuzzle,
  type AttemptDetail,
  type PuzzleState,
  type SolvedDetail,
} from './elements/puzzle/reversi-puzzle.js';
export { dailyPuzzle } from './study/daily.js';
