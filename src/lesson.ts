import './elements/lesson/define.js';

export { ReversiLesson, type FinishedDetail } from './elements/lesson/reversi-lesson.js';
