/** Keys that a host's `messages` may still hold, though their texts are no longer shown. */
export const RETIRED_KEYS = [
  'reviewCell',
  'reviewExact',
  'reviewInstead',
  'reviewKeyBest',
  'reviewKeyPlayed',
  'reviewWhyFewMoves',
  'reviewWhyGaveCorner',
  'reviewWhyGaveMoves',
  'reviewWhyNoMoves',
] as const;
