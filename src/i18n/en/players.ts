/** What a round and its review both say. */
export const PLAYER_TEXTS = {
  you: 'You',
  computer: 'Computer',
  // The {name} that begins a sentence, where many languages need an article.
  'computer.subject': 'Computer',
  youPassed: 'You had no move and passed.',
  theyPassed: '{name} had no move and passed.',
  // Both sides' counts.
  countPair: '{first}–{second}',
  playAgain: 'Play again',
} as const;
