/** How one level chooses. It likes a move by `score / temperature + greed × flips + care × shape`, plus noise of about 1. */
export interface PlayStyle {
  /** How far its scores look ahead, the move itself included. */
  depth: number;
  /** By about how many pieces it misjudges a move. */
  temperature: number;
  /** Its liking for each piece flipped. */
  greed: number;
  /** Its liking for a corner, and its dislike of the square diagonal to an empty one. */
  care: number;
}

/** From level 1 up. `npm run bench -- rival` measures their spacing, and `older` that each keeps its strength. */
export const PLAY_STYLES: readonly PlayStyle[] = [
  { depth: 1, temperature: 1000, greed: 0.25, care: 0 },
  { depth: 1, temperature: 230, greed: 0.35, care: 0.12 },
  { depth: 1, temperature: 100, greed: 0.32, care: 0.4 },
  { depth: 1, temperature: 59, greed: 0.27, care: 0.85 },
  { depth: 1, temperature: 32, greed: 0.19, care: 1.7 },
  { depth: 1, temperature: 20.5, greed: 0.13, care: 2.05 },
  { depth: 1, temperature: 13.4, greed: 0.1, care: 2.1 },
  { depth: 1, temperature: 9.5, greed: 0.07, care: 2.2 },
  { depth: 1, temperature: 7.4, greed: 0.05, care: 2.1 },
  { depth: 1, temperature: 5.5, greed: 0.02, care: 2 },
  { depth: 2, temperature: 5.7, greed: 0, care: 1.9 },
  { depth: 2, temperature: 4.7, greed: 0, care: 1.8 },
  { depth: 2, temperature: 3.8, greed: 0, care: 1.65 },
  { depth: 2, temperature: 3.15, greed: 0, care: 1.55 },
  { depth: 2, temperature: 2.6, greed: 0, care: 1.4 },
  { depth: 3, temperature: 3.2, greed: 0, care: 1.4 },
  { depth: 3, temperature: 2.25, greed: 0, care: 1.3 },
  { depth: 3, temperature: 1.95, greed: 0, care: 1.2 },
  { depth: 4, temperature: 2.1, greed: 0, care: 1.1 },
  { depth: 4, temperature: 1.6, greed: 0, care: 1 },
];

export const RIVAL_LEVELS = PLAY_STYLES.map((_, index) => index + 1);
