/** Who is playing, in a round and in its review. */
export const PLAYER_TEXTS = {
  you: 'You',
  computer: 'Computer',
  // The {name} that begins a sentence, where many languages need an article.
  'computer.subject': 'Computer',
  youPassed: 'You had no move and passed.',
  theyPassed: '{name} had no move and passed.',
  // Both sides' counts.
  countPair: '{first}–{second}',
} as const;
