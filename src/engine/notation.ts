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

const INDEX_BY_SQUARE = new Map<unknown, number>(SQUARES.map((square, index) => [square, index]));

export const CORNERS: readonly Square[] = ['a1', 'h1', 'a8', 'h8'];

export const isSquare = (value: unknown): value is Square => INDEX_BY_SQUARE.has(value);

export const otherSide = (side: Side): Side => (side === 'black' ? 'white' : 'black');

/** A value as an error message shows it: a string in quotes, and cut short if it is long. */
export function quoteForError(value: unknown): string {
  if (typeof value === 'string') return `"${value.slice(0, 80)}${value.length > 80 ? '…' : ''}"`;
  try {
    return String(value).slice(0, 80);
  } catch {
    return `(an unreadable ${typeof value})`;
  }
}

/** A square's place in `SQUARES`. Throws a RangeError for anything else. */
export function squareIndex(square: string): number {
  const index = INDEX_BY_SQUARE.get(square);
  if (index === undefined) throw new RangeError(`${quoteForError(square)} is not a square: use a1 to h8`);
  return index;
}

const MAX_MOVES = 60;
const MAX_TRANSCRIPT_LENGTH = 1000;

/** Reads squares run together, in any case and with any white space. Whether they are legal is for `play` to say. */
export function parseTranscript(text: string): Square[] {
  const refuse = (reason: string): never => {
    throw new RangeError(`${quoteForError(text)} is not a transcript such as f5d6c3: ${reason}`);
  };
  if (typeof text !== 'string') refuse('use a string');
  if (text.length > MAX_TRANSCRIPT_LENGTH) refuse(`use at most ${MAX_TRANSCRIPT_LENGTH} characters`);
  const moves = (text.toLowerCase().match(/\S\S?/gu) ?? []).map((move, index) =>
    isSquare(move) ? move : refuse(`move ${index + 1} is ${quoteForError(move)}, not a square from a1 to h8`),
  );
  return moves.length > MAX_MOVES ? refuse(`use at most ${MAX_MOVES} moves`) : moves;
}
