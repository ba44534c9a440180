// The rules on bitboards. A set of squares is two int32 halves, `low` for rows 1-4 and `high` for rows 5-8, because
// every JavaScript engine keeps those in registers, while BigInt is slow in most.

/** The mover's pieces, then the opponent's. */
export type Board = readonly [ownLow: number, ownHigh: number, foeLow: number, foeHigh: number];

/** Where `findMoves` and `findFlips` leave their two halves, so that a search allocates nothing. Read it at once. */
export const found = new Int32Array(2);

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

export const lowBit = (index: number): number => (index < 32 ? 1 << index : 0);

export const highBit = (index: number): number => (index < 32 ? 0 : 1 << index);

export const has = (low: number, high: number, index: number): boolean =>
  ((low & lowBit(index)) | (high & highBit(index))) !== 0;

/** The indexes of a set's squares, ascending. */
export function indexes(low: number, high: number): number[] {
  const list = [];
  for (; low; low &= low - 1) list.push(31 - Math.clz32(low & -low));
  for (; high; high &= high - 1) list.push(63 - Math.clz32(high & -high));
  return list;
}

/** How many squares a set holds. */
export function size(low: number, high: number): number {
  low = (low - ((low >>> 1) & 0x55555555)) | 0;
  high = (high - ((high >>> 1) & 0x55555555)) | 0;
  const nibbles = (low & 0x33333333) + ((low >>> 2) & 0x33333333) + (high & 0x33333333) + ((high >>> 2) & 0x33333333);
  return Math.imul((nibbles & 0x0f0f0f0f) + ((nibbles >>> 4) & 0x0f0f0f0f), 0x01010101) >>> 24;
}

/** Finds the mover's legal squares, and says whether there are any. */
export function findMoves(ownLow: number, ownHigh: number, foeLow: number, foeHigh: number): boolean {
  let low = 0;
  let high = 0;
  // Neighbours along a row, the two diagonals and a column are 1, 7, 9 and 8 bits apart.
  for (let step = 1; step < 10; step += step === 1 ? 6 : 1) {
    const carry = 32 - step;
    const runLow = step === 8 ? foeLow : foeLow & INNER_COLUMNS;
    const runHigh = step === 8 ? foeHigh : foeHigh & INNER_COLUMNS;
    let upLow = runLow & (ownLow << step);
    let upHigh = runHigh & ((ownHigh << step) | (ownLow >>> carry));
    let downLow = runLow & ((ownLow >>> step) | (ownHigh << carry));
    let downHigh = runHigh & (ownHigh >>> step);
    while (upLow | upHigh | downLow | downHigh) {
      upHigh = (upHigh << step) | (upLow >>> carry);
      upLow <<= step;
      downLow = (downLow >>> step) | (downHigh << carry);
      downHigh >>>= step;
      low |= upLow | downLow;
      high |= upHigh | downHigh;
      upLow &= runLow;
      upHigh &= runHigh;
      downLow &= runLow;
      downHigh &= runHigh;
    }
  }
  found[0] = low &= ~(ownLow | foeLow);
  found[1] = high &= ~(ownHigh | foeHigh);
  return (low | high) !== 0;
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
  found[0] = low;
  found[1] = high;
}

/** The mover's legal squares, as ascending indexes. */
export function movesOn(board: Board): number[] {
  findMoves(...board);
  return indexes(found[0], found[1]);
}

/** The board after a legal move, from the opponent's side. */
export function afterMove(board: Board, index: number): Board {
  const [ownLow, ownHigh, foeLow, foeHigh] = board;
  findFlips(...board, index);
  return [
    foeLow ^ found[0],
    foeHigh ^ found[1],
    ownLow | found[0] | lowBit(index),
    ownHigh | found[1] | highBit(index),
  ];
}

export const afterPass = ([ownLow, ownHigh, foeLow, foeHigh]: Board): Board => [foeLow, foeHigh, ownLow, ownHigh];

/** The board of a well-formed position string, from the side of the one to move (black, once the game is over). */
export function readBoard(text: string): Board {
  const own = text[65] === 'O' ? 'O' : 'X';
  const board: [number, number, number, number] = [0, 0, 0, 0];
  for (let index = 0; index < 64; index++) {
    if (text[index] !== '-') board[(text[index] === own ? 0 : 2) + (index >> 5)] |= 1 << index;
  }
  return board;
}
