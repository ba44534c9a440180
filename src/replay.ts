import './elements/replay/define.js';

export { ReversiReplay, type ReplayState, type StepDetail } from './elements/replay/reversi-replay.js';
