/** Board in words: the control and its sheet. */
export const WORDS_TEXTS = {
  words: 'Board in words',
  wordsLast: 'Last move',
  wordsScore: 'Score',
  wordsOverview: 'Overview',
  wordsHistory: 'Moves so far',
  wordsPlay: 'Play {square}',
  wordsNameFlips: 'Always name the squares flipped',
} as const;
