/** Who is playing, in a round and in its review. */
export const PLAYER_TEXTS = {
  you: 'You',
  computer: 'Computer',
  youPassed: 'You had no move and passed.',
  theyPassed: '{name} had no move and passed.',
} as const;
