// The rules on bitboards. A set of squares is two int32 halves, `low` for rows 1-4 and `high` for rows 5-8, because
// every JavaScript engine keeps those in registers, while BigInt is slow in most.

/** The mover's pieces, then the opponent's. */
export type Bitboard = readonly [ownLow: number, ownHigh: number, foeLow: number, foeHigh: number];

/** Where `findMoves` and `findFlips` leave their two halves, so that a search allocates nothing. Read it at once. */
export const bitsOutParameter = new Int32Array(2);

/** Columns b to g. An enclosed piece lies there unless its line is a column, so no line can wrap round an edge. */
const INNER_COLUMNS = 0x7e7e7e7e;

/** Sixteen halves a square: its four rays towards h8, each followed by the opposite ray. */
const RAYS = new Int32Array(64 * 16);
for (let ray = 0; ray < 64 * 8; ray++) {
  const sign = ray & 1 ? -1 : 1;
  const across = [1, -1, 0, 1][(ray >> 1) & 3] * sign;
  const down = ray & 6 ? sign : 0;
  for (let x = ((ray >> 3) & 7) + across, y = (ray >> 6) + down; !((x | y) & ~7); x += across, y += down) {
    RAYS[ray * 2 + (y >> 2)] |= 1 << (y * 8 + x);
  }
}

const lowBit = (index: number): number => (index < 32 ? 1 << index : 0);

const highBit = (index: number): number => (index < 32 ? 0 : 1 << index);

export const hasBit = (low: number, high: number, index: number): boolean =>
  ((low & lowBit(index)) | (high & highBit(index))) !== 0;

/** The indexes of a set's squares, ascending. */
export function bitIndexes(low: number, high: number): number[] {
  const list = [];
  for (; low; low &= low - 1) list.push(31 - Math.clz32(low & -low));
  for (; high; high &= high - 1) list.push(63 - Math.clz32(high & -high));
  return list;
}

/** How many squares a set holds. */
export function countBits(low: number, high: number): number {
  low = (low - ((low >>> 1) & 0x55555555)) | 0;
  high = (high - ((high >>> 1) & 0x55555555)) | 0;
  const nibbles =
    ((low & 0x33333333) + ((low >>> 2) & 0x33333333) + (high & 0x33333333) + ((high >>> 2) & 0x33333333)) | 0;
  return Math.imul((nibbles & 0x0f0f0f0f) + ((nibbles >>> 4) & 0x0f0f0f0f), 0x01010101) >>> 24;
}

/** Adds to `bitsOutParameter` the squares just past a run that starts beside the mover, on lines whose bits are `step` apart. */
function addRunEnds(ownLow: number, ownHigh: number, runLow: number, runHigh: number, step: number): void {
  // Such a line has at most four squares in a half, so a step and then a double step cross it.
  const carry = 32 - step;
  const twice = 2 * step;
  const pairLow = runLow & (runLow << step);
  const pairHigh = runHigh & (runHigh << step);

  let upLow = runLow & (ownLow << step);
  upLow |= runLow & (upLow << step);
  upLow |= pairLow & (upLow << twice);
  let upHigh = runHigh & ((ownHigh << step) | ((ownLow | upLow) >>> carry));
  upHigh |= runHigh & (upHigh << step);
  upHigh |= pairHigh & (upHigh << twice);

  let downHigh = runHigh & (ownHigh >>> step);
  downHigh |= runHigh & (downHigh >>> step);
  downHigh |= (pairHigh >>> step) & (downHigh >>> twice);
  let downLow = runLow & ((ownLow >>> step) | ((ownHigh | downHigh) << carry));
  downLow |= runLow & (downLow >>> step);
  downLow |= (pairLow >>> step) & (downLow >>> twice);

  bitsOutParameter[0] |= (upLow << step) | (downLow >>> step) | (downHigh << carry);
  bitsOutParameter[1] |= (upHigh << step) | (downHigh >>> step) | (upLow >>> carry);
}

/** The same along the rows of one half. Towards column h, the carry of an addition crosses a whole run at once. */
function rowRunEnds(own: number, run: number): number {
  const pair = run & (run >>> 1);
  let down = run & (own >>> 1);
  down |= run & (down >>> 1);
  down |= pair & (down >>> 2);
  down |= pair & (down >>> 2);
  return (run + (run & (own << 1))) | (down >>> 1);
}

/** Finds the mover's legal squares, and says whether there are any. */
export function findMoves(ownLow: number, ownHigh: number, foeLow: number, foeHigh: number): boolean {
  const innerLow = foeLow & INNER_COLUMNS;
  const innerHigh = foeHigh & INNER_COLUMNS;
  bitsOutParameter[0] = rowRunEnds(ownLow, innerLow);
  bitsOutParameter[1] = rowRunEnds(ownHigh, innerHigh);
  addRunEnds(ownLow, ownHigh, innerLow, innerHigh, 7);
  addRunEnds(ownLow, ownHigh, foeLow, foeHigh, 8);
  addRunEnds(ownLow, ownHigh, innerLow, innerHigh, 9);
  bitsOutParameter[0] &= ~(ownLow | foeLow);
  bitsOutParameter[1] &= ~(ownHigh | foeHigh);
  return (bitsOutParameter[0] | bitsOutParameter[1]) !== 0;
}

/** Finds the pieces that turn when the mover fills the empty square `index`. */
export function findFlips(ownLow: number, ownHigh: number, foeLow: number, foeHigh: number, index: number): void {
  let low = 0;
  let high = 0;
  // On each ray, the nearest square that is not the opponent's ends the run, which turns if that square is the mover's.
  for (let ray = index * 16; ray < index * 16 + 16; ray += 4) {
    const upLow = RAYS[ray];
    const upHigh = RAYS[ray + 1];
    let ends = upLow & ~foeLow;
    if (ends) {
      if (ends & -ends & ownLow) low |= upLow & ~ends & (ends - 1);
    } else if ((ends = upHigh & ~foeHigh) & -ends & ownHigh) {
      low |= upLow;
      high |= upHigh & ~ends & (ends - 1);
    }

    const downLow = RAYS[ray + 2];
    const downHigh = RAYS[ray + 3];
    ends = downHigh & ~foeHigh;
    if (ends) {
      const nearest = 31 - Math.clz32(ends);
      if ((ownHigh >>> nearest) & 1) high |= downHigh & (-2 << nearest);
    } else if ((ends = downLow & ~foeLow)) {
      const nearest = 31 - Math.clz32(ends);
      if ((ownLow >>> nearest) & 1) {
        high |= downHigh;
        low |= downLow & (-2 << nearest);
      }
    }
  }
  bitsOutParameter[0] = low;
  bitsOutParameter[1] = high;
}

/** The mover's legal squares, as ascending indexes. */
export function legalMoveIndexes(board: Bitboard): number[] {
  findMoves(...board);
  return bitIndexes(bitsOutParameter[0], bitsOutParameter[1]);
}

/** The board after a legal move, from the opponent's side. */
export function boardAfterMove(board: Bitboard, index: number): Bitboard {
  const [ownLow, ownHigh, foeLow, foeHigh] = board;
  findFlips(...board, index);
  return [
    foeLow ^ bitsOutParameter[0],
    foeHigh ^ bitsOutParameter[1],
    ownLow | bitsOutParameter[0] | lowBit(index),
    ownHigh | bitsOutParameter[1] | highBit(index),
  ];
}

export const boardAfterPass = ([ownLow, ownHigh, foeLow, foeHigh]: Bitboard): Bitboard => [
  foeLow,
  foeHigh,
  ownLow,
  ownHigh,
];

/** The board of a well-formed position string, from the side of the one to move (black, once the game is over). */
export function parseBitboard(text: string): Bitboard {
  const own = text[65] === 'O' ? 'O' : 'X';
  const board: [number, number, number, number] = [0, 0, 0, 0];
  for (let index = 0; index < 64; index++) {
    if (text[index] !== '-') board[(text[index] === own ? 0 : 2) + (index >> 5)] |= 1 << index;
  }
  return board;
}
