/** Black is Ruby in the Nook, and white is Sapphire. */
export type Side = 'black' | 'white';

/** A column letter and a row number: `a1` is top left. */
export type Square = `${'a' | 'b' | 'c' | 'd' | 'e' | 'f' | 'g' | 'h'}${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8}`;

/** The pieces of each side on the board. */
export type Count = Record<Side, number>;

/** Every square, from a1 along the rows. A square's place here is its bit on a bitboard. */
export const SQUARES: readonly Square[] = Array.from(
  { length: 64 },
  (_, index) => `${'abcdefgh'[index % 8]}${(index >> 3) + 1}` as Square,
);

export const isSquare = (value: unknown): value is Square => SQUARES.includes(value as Square);

export const opponent = (side: Side): Side => (side === 'black' ? 'white' : 'black');
