/** How one level chooses. It likes a move by `score / temperature + greed × flips + care × shape`, plus noise of about 1. */
export interface Style {
  /** How far its scores look ahead, the move itself included. */
  depth: number;
  /** By about how many pieces it misjudges a move. */
  temperature: number;
  /** Its liking for each piece flipped. */
  greed: number;
  /** Its liking for a corner, and its dislike of the square diagonal to an empty one. */
  care: number;
}

/** From level 1 up. `npm run bench -- rival` measures their spacing. */
export const STYLES: readonly Style[] = [
  { depth: 1, temperature: 1000, greed: 0.25, care: 0 },
  { depth: 1, temperature: 220, greed: 0.35, care: 0.12 },
  { depth: 1, temperature: 95, greed: 0.32, care: 0.4 },
  { depth: 1, temperature: 54, greed: 0.27, care: 0.85 },
  { depth: 1, temperature: 27, greed: 0.19, care: 1.7 },
  { depth: 1, temperature: 16, greed: 0.12, care: 2.1 },
  { depth: 1, temperature: 10, greed: 0.08, care: 2.2 },
  { depth: 1, temperature: 7.2, greed: 0.05, care: 2.1 },
  { depth: 1, temperature: 5.2, greed: 0.02, care: 2 },
  { depth: 2, temperature: 5.7, greed: 0, care: 1.9 },
  { depth: 2, temperature: 4.3, greed: 0, care: 1.7 },
  { depth: 2, temperature: 3.3, greed: 0, care: 1.6 },
  { depth: 2, temperature: 2.4, greed: 0, care: 1.4 },
  { depth: 3, temperature: 2.7, greed: 0, care: 1.4 },
  { depth: 3, temperature: 2.05, greed: 0, care: 1.3 },
  { depth: 3, temperature: 1.45, greed: 0, care: 1.2 },
  { depth: 4, temperature: 1.55, greed: 0, care: 1.1 },
  { depth: 4, temperature: 1.15, greed: 0, care: 1 },
  { depth: 5, temperature: 1.1, greed: 0, care: 1 },
  { depth: 5, temperature: 0.55, greed: 0, care: 1 },
];

export const LEVELS = STYLES.map((_, index) => index + 1);
