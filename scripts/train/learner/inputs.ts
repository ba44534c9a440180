// Which rows a position uses.
import { Bits } from '../../../src/coach/kernel/bits';
import { MOVE_LINES, MoveLines } from '../../../src/coach/kernel/move-lines';
import { Moves } from '../../../src/coach/kernel/moves';
import * as net from '../../../src/coach/kernel/network';
import { PATTERN_COUNT, setFeatures } from '../../../src/coach/kernel/patterns';

// prettier-ignore
const FIRST_ROWS = memory.data<i32>([
  net.EDGE_OFFSET, net.CORNER_3X3_OFFSET, net.CORNER_2X4_OFFSET, net.SECOND_LINE_OFFSET, net.THIRD_LINE_OFFSET, net.FOURTH_LINE_OFFSET,
  net.DIAGONAL_8_OFFSET, net.DIAGONAL_7_OFFSET, net.DIAGONAL_6_OFFSET, net.SHORT_DIAGONALS_OFFSET,
  net.OWN_EDGE_MOVES_OFFSET, net.FOE_EDGE_MOVES_OFFSET, net.OWN_INNER_MOVES_OFFSET, net.FOE_INNER_MOVES_OFFSET,
]);

export const INPUTS_PER_VIEW = PATTERN_COUNT + 4;
export const SHARED_INPUTS = 3;
export const INPUT_COUNT = SHARED_INPUTS + net.BOARD_SYMMETRIES * INPUTS_PER_VIEW;
/** The rows in use (i32): those that all views share, and then each view's. */
export const INPUTS = memory.data(INPUT_COUNT * 4, 4);

/** Fills INPUTS for a sample, and gives its number of empty squares. */
export function setInputs(sample: usize): i32 {
  const own = load<u64>(sample);
  const foe = load<u64>(sample, 8);
  const empties = Bits.count(~(own | foe));
  const features = setFeatures(own, foe);
  const moves = Moves.ofBoth(own, foe);
  MoveLines.set(moves);
  store<i32>(INPUTS, net.OWN_MOVE_COUNT_OFFSET + Bits.count(i64x2.extract_lane(moves, 0)));
  store<i32>(INPUTS + 4, net.FOE_MOVE_COUNT_OFFSET + Bits.count(i64x2.extract_lane(moves, 1)));
  store<i32>(INPUTS + 8, net.EMPTY_COUNT_OFFSET + empties);
  for (let input = 0; input < INPUTS_PER_VIEW; input++) {
    const firstRow = load<i32>(input * 4, FIRST_ROWS);
    for (let view = 0; view < net.BOARD_SYMMETRIES; view++) {
      const offset =
        input < PATTERN_COUNT
          ? i32(load<u16>(features + input * 16 + view * 2))
          : i32(load<u8>((input - PATTERN_COUNT) * 8 + view, MOVE_LINES));
      store<i32>((SHARED_INPUTS + view * INPUTS_PER_VIEW + input) * 4, firstRow + offset, INPUTS);
    }
  }
  return empties;
}
