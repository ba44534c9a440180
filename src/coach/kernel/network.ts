// The shape of the evaluation's network, which the kernel and the trainer share. docs/kernel.md describes it.

/** The units of each layer. The first layer's weights for one input are a row, which fills one vector. */
export const LAYER_WIDTH = 16;
/** The first layer sees the board in each of its eight mirror images, with the same weights. */
export const BOARD_SYMMETRIES = 8;

// The first row of each pattern in patterns.ts. A pattern of n squares has 3 ** n rows.
export const EDGE_OFFSET = 0;
export const CORNER_3X3_OFFSET = EDGE_OFFSET + 59_049;
export const CORNER_2X4_OFFSET = CORNER_3X3_OFFSET + 19_683;
export const SECOND_LINE_OFFSET = CORNER_2X4_OFFSET + 6561;
export const THIRD_LINE_OFFSET = SECOND_LINE_OFFSET + 6561;
export const FOURTH_LINE_OFFSET = THIRD_LINE_OFFSET + 6561;
export const DIAGONAL_8_OFFSET = FOURTH_LINE_OFFSET + 6561;
export const DIAGONAL_7_OFFSET = DIAGONAL_8_OFFSET + 6561;
export const DIAGONAL_6_OFFSET = DIAGONAL_7_OFFSET + 6561;
export const SHORT_DIAGONALS_OFFSET = DIAGONAL_6_OFFSET + 6561;
// Where each side can move along an edge, and along the line next to it: a row for each byte.
export const OWN_EDGE_MOVES_OFFSET = SHORT_DIAGONALS_OFFSET + 6561;
export const FOE_EDGE_MOVES_OFFSET = OWN_EDGE_MOVES_OFFSET + 256;
export const OWN_INNER_MOVES_OFFSET = FOE_EDGE_MOVES_OFFSET + 256;
export const FOE_INNER_MOVES_OFFSET = OWN_INNER_MOVES_OFFSET + 256;
// A row for each number of moves, and of empty squares. These are the same in every view.
export const OWN_MOVE_COUNT_OFFSET = FOE_INNER_MOVES_OFFSET + 256;
export const FOE_MOVE_COUNT_OFFSET = OWN_MOVE_COUNT_OFFSET + 64;
export const EMPTY_COUNT_OFFSET = FOE_MOVE_COUNT_OFFSET + 64;
export const WEIGHT_ROW_COUNT = EMPTY_COUNT_OFFSET + 64;

// The later layers are the head. Each phase of the game has its own weights, at these indices.
/** From each unit of the first layer to each of the second. */
export const HIDDEN_WEIGHTS_OFFSET = 0;
/** From the second layer to the score. */
export const OUTPUT_WEIGHTS_OFFSET = LAYER_WIDTH * LAYER_WIDTH;
/** From the first layer straight to the score. */
export const SKIP_WEIGHTS_OFFSET = OUTPUT_WEIGHTS_OFFSET + LAYER_WIDTH;
export const WEIGHTS_PER_PHASE = SKIP_WEIGHTS_OFFSET + LAYER_WIDTH;
export const GAME_PHASE_COUNT = 14;
/** After the phases, for each number of empty squares: the second layer's biases, the score's, and padding. */
export const BIASES_OFFSET = GAME_PHASE_COUNT * WEIGHTS_PER_PHASE;
export const BIASES_SIZE = LAYER_WIDTH + 4;
export const HEAD_SIZE = BIASES_OFFSET + 64 * BIASES_SIZE;

// The kernel's integers are the trainer's numbers times these.
export const ROW_SCALE = 32;
export const HEAD_SCALE = 1024;
/** The first layer's output is its sum over the views, divided by this. */
export const POOL_DIVISOR = 4;
/** The pieces that an output of 1 stands for. */
export const PIECES_PER_OUTPUT_UNIT = 16;

export function gamePhaseOf(empties: i32): i32 {
  return min(empties >> 2, GAME_PHASE_COUNT - 1);
}
