import { Position } from '../engine/position.js';
import type { Recorder } from './recorder.js';

const marks = (text: string): string =>
  text
    .replace(/[x*b●]/gi, 'X')
    .replace(/[ow○]/gi, 'O')
    .replace(/[._·]/g, '-');

/**
 * Begins a game from 64 cells. The first character of `turn` names the side to move; it may be left out where the
 * board leaves no doubt.
 */
export function beginFrom(recorder: Recorder, cells: string, turn = ''): void {
  const board = marks(cells);
  if (!/^[XO-]{64}$/.test(board)) {
    recorder.fail([16, 36, 100].includes(board.length) ? 'board-size' : 'bad-position', cells);
  }
  const black = Position.parse(`${board} X`);
  const white = Position.parse(`${board} O`);
  const side = marks(turn)[0];
  if (side !== 'X' && side !== 'O' && black.turn !== white.turn && String(black) !== String(Position.start)) {
    recorder.fail('no-turn', cells);
  }
  recorder.begin(side === 'O' ? white : black);
}

/** Begins a game from the value of a tag: the cells, then the side to move. */
export function beginFromTag(recorder: Recorder, value: string): void {
  const text = value.replace(/\s/g, '');
  if (/k.*\//i.test(text.slice(0, 80))) recorder.fail('other-game', value);
  beginFrom(recorder, text.slice(0, -1), text.slice(-1));
}
