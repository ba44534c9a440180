/** How one level chooses. It likes a move by `score / haze + greed × flips + care × shape`, give or take a whim of about 1. */
export interface Style {
  /** How far its scores look ahead, the move itself included. */
  depth: number;
  /** By about how many pieces it misjudges a move. */
  haze: number;
  /** Its liking for each piece flipped. */
  greed: number;
  /** Its liking for a corner, and its dislike of the square diagonal to an empty one. */
  care: number;
}

/** From level 1 up. `npm run bench -- rival` measures their spacing. */
export const STYLES: readonly Style[] = [
  { depth: 1, haze: 400, greed: 0.5, care: 0 },
  { depth: 1, haze: 100, greed: 0.36, care: 0.4 },
  { depth: 1, haze: 55, greed: 0.29, care: 0.8 },
  { depth: 1, haze: 36, greed: 0.24, care: 1.4 },
  { depth: 1, haze: 22, greed: 0.16, care: 2 },
  { depth: 1, haze: 15, greed: 0.11, care: 2.2 },
  { depth: 1, haze: 10.5, greed: 0.08, care: 2.2 },
  { depth: 1, haze: 7.7, greed: 0.05, care: 2.1 },
  { depth: 1, haze: 5.7, greed: 0.02, care: 2 },
  { depth: 2, haze: 5.3, greed: 0, care: 1.9 },
  { depth: 2, haze: 4.2, greed: 0, care: 1.7 },
  { depth: 2, haze: 3.3, greed: 0, care: 1.6 },
  { depth: 2, haze: 2.4, greed: 0, care: 1.4 },
  { depth: 3, haze: 2.7, greed: 0, care: 1.4 },
  { depth: 3, haze: 2.1, greed: 0, care: 1.3 },
  { depth: 3, haze: 1.6, greed: 0, care: 1.2 },
  { depth: 4, haze: 1.6, greed: 0, care: 1.1 },
  { depth: 4, haze: 1.15, greed: 0, care: 1 },
  { depth: 5, haze: 1.1, greed: 0, care: 1 },
  { depth: 5, haze: 0.7, greed: 0, care: 1 },
];

export const LEVELS = STYLES.map((_, index) => index + 1);
