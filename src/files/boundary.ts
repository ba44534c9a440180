// Loose text does not say where one game ends and the next begins, so that is decided by which reading is legal.
import type { LineKind } from './classify.js';
import type { NonMoveToken } from './moves.js';
import {
  MIN_MOVES_TO_ASSUME_MIRRORED_START,
  MIRRORED_START_STATE,
  rulesStateAfter,
  START_STATE,
  type RulesState,
} from './rules.js';
import { PASS_PATTERN } from './words.js';

/** What stands between two lines of moves, from the least sign of another game to the greatest. A line that is
 * numbered past 1 goes on with its game, whatever stands before it. */
export const LineSeparator = { numbered: -1, none: 0, blank: 1, blanks: 2, remark: 3, heading: 4 };

export interface MoveLine extends LineKind {
  gap: number;
  /** Where it stands in the text. */
  index: number;
  text: string;
  asides: NonMoveToken[];
}

/** How many moves are tried. As many lines are buffered. */
export const LOOKAHEAD_MOVES = 12;

interface Run {
  moves: number;
  /** The widest gap that the run crosses. */
  gap: number;
}

/** How far the lines can be played in turn. A line after the first counts only if all of it is legal. */
export function playableLengthFrom(start: RulesState, lines: MoveLine[]): Run {
  const run = { moves: 0, gap: LineSeparator.none };
  let state: RulesState | undefined = start;
  for (const line of lines) {
    const isFirst = line === lines[0];
    if (!isFirst && line.kind !== 'moves' && !line.words.every((word) => PASS_PATTERN.test(word))) break;
    let moves = run.moves;
    for (const word of line.words) {
      if (moves === LOOKAHEAD_MOVES || !state.turn) break;
      if (PASS_PATTERN.test(word)) continue;
      state = rulesStateAfter(state, word);
      if (!state) return isFirst ? { ...run, moves } : run;
      moves++;
    }
    if (!isFirst && moves > run.moves) run.gap = Math.max(run.gap, line.gap);
    run.moves = moves;
  }
  return run;
}

/** The same from the opening position, or else from its mirror image. */
export function playableLengthFromStart(lines: MoveLine[]): Run {
  const mirrored = playableLengthFrom(MIRRORED_START_STATE, lines);
  return mirrored.moves >= MIN_MOVES_TO_ASSUME_MIRRORED_START ? mirrored : playableLengthFrom(START_STATE, lines);
}

/**
 * Whether the first of the lines begins another game. It must fit the opening position better than the game so far,
 * and the less sets it apart, the more moves must confirm that: else a typo would pass for a short game.
 *
 * @param crossed The widest gap inside the game so far.
 * @param isOneLine Whether the game so far is a single line, as in a list of openings.
 */
export function beginsNewGame(lines: MoveLine[], state: RulesState, crossed: number, isOneLine: boolean): boolean {
  const [{ gap, words, text }] = lines;
  const fresh = playableLengthFromStart(lines);
  if (!fresh.moves || !state.turn) return fresh.moves > 0;

  const isSetApart = gap > crossed || gap === LineSeparator.heading;
  const isListed = isOneLine && /^([a-h][1-8]){2}/i.test(text);
  const isProven =
    isSetApart || isListed
      ? fresh.moves >= (gap < LineSeparator.remark ? 2 : 1)
      : Math.min(fresh.moves, words.length) >= 3 || fresh.moves >= 8;
  if (!isProven) return false;

  const { moves } = playableLengthFrom(state, lines);
  if (moves !== fresh.moves) return moves < fresh.moves;
  // Both readings are legal, so the layout decides. A gap that also stands inside a game separates nothing.
  const isOnlyRemark = gap === LineSeparator.remark && (moves < 2 || moves > words.length);
  return isSetApart && gap > fresh.gap && !isOnlyRemark && !!rulesStateAfter(START_STATE, words[0]);
}
