// Plays the kernel against itself, and records every position with its search's score.
import { importBundled } from '../build/bundle.mjs';

const { IterativeDeepening } = await importBundled('src/coach/search/deepening.ts');

/** A record is the mover's pieces (u64), the other side's (u64), the score (i16), the mover (u8) and `isCutOff` (u8). */
export const RECORD_BYTES = 20;
/** A record's score is in this fraction of a piece. */
export const SCORE_UNIT = 32;

const START = [0x0000000810000000n, 0x0000001008000000n];
const FIRST_RECORDED_EMPTIES = 56;
const MAX_RANDOM_OPENING_MOVES = 11;
/** One move in this many is random, since a search also meets positions that good play never reaches. */
const RANDOM_MOVE_ODDS = 40;
/** In three games of four, a side this far ahead plays at random more often, which keeps most positions close. */
const BIG_LEAD = 10;
const LEADER_RANDOM_MOVE_ODDS = 4;
const LAST_BALANCED_EMPTIES = 26;
/** From here on the search is two moves deeper: the evaluation errs most late in the game, where depth costs least. */
const LATE_EMPTIES = 32;
const TABLE_BYTES = 2 ** 18;

function randomSquare(moves, roll) {
  const squares = [];
  for (let square = 0; square < 64; square++) if ((moves >> BigInt(square)) & 1n) squares.push(square);
  return squares[roll(squares.length)];
}

function search(kernel, own, foe, empties, { depth, exactFrom }) {
  if (empties <= exactFrom) {
    const deepening = new IterativeDeepening(kernel, own, foe);
    deepening.runUntil(Infinity);
    return deepening;
  }
  const piece = Number(kernel.SCORE_UNITS_PER_PIECE);
  kernel.setRoot(own, foe, false);
  const score =
    kernel.searchRoot(empties > LATE_EMPTIES ? depth : depth + 2, -65 * piece, 65 * piece, Infinity) / piece;
  return { score, move: kernel.bestMove(), exact: false };
}

function playGame(kernel, settings, roll, record) {
  const randomUntil = FIRST_RECORDED_EMPTIES - roll(MAX_RANDOM_OPENING_MOVES);
  const isBalanced = roll(4) > 0;
  let [own, foe] = START;
  let side = 0;
  kernel.useEmptyTable(TABLE_BYTES);
  for (let empties = 60; ; empties--) {
    if (!kernel.movesOf(own, foe)) [own, foe, side] = [foe, own, 1 - side];
    const moves = kernel.movesOf(own, foe);
    if (!moves) return;
    let square;
    if (empties > randomUntil && (empties > FIRST_RECORDED_EMPTIES || roll(4))) square = randomSquare(moves, roll);
    else {
      const { score, move, exact } = search(kernel, own, foe, empties, settings);
      const isLeading = isBalanced && score > BIG_LEAD && empties >= LAST_BALANCED_EMPTIES;
      const isRandom = empties > randomUntil || !roll(isLeading ? LEADER_RANDOM_MOVE_ODDS : RANDOM_MOVE_ODDS);
      square = isRandom ? randomSquare(moves, roll) : move;
      // The next record says nothing more of this one if the score is exact, or the best move was not played.
      record(own, foe, score, side, exact || square !== move || empties > randomUntil);
    }
    const flips = kernel.flipsOf(square, own, foe);
    [own, foe, side] = [foe ^ flips, BigInt.asIntN(64, own ^ flips ^ (1n << BigInt(square))), 1 - side];
  }
}

/** The records of `settings.games` games, each searched to `settings.depth` and solved from `settings.exactFrom`. */
export function playGames(kernel, settings, roll) {
  const view = new DataView(new ArrayBuffer(settings.games * 60 * RECORD_BYTES));
  let end = 0;
  function record(own, foe, score, side, isCutOff) {
    view.setBigInt64(end, own, true);
    view.setBigInt64(end + 8, foe, true);
    view.setInt16(end + 16, Math.round(score * SCORE_UNIT), true);
    view.setUint8(end + 18, side);
    view.setUint8(end + 19, Number(isCutOff));
    end += RECORD_BYTES;
  }
  for (let game = 0; game < settings.games; game++) {
    playGame(kernel, settings, roll, record);
    // A game's last record is cut off from the next game's first.
    if (end) view.setUint8(end - 1, 1);
  }
  return new Uint8Array(view.buffer, 0, end);
}
