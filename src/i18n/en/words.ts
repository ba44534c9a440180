/** Board in words: the control and its sheet. */
export const WORDS_TEXTS = {
  words: 'Board in words',
  wordsLast: 'Last move',
  wordsScore: 'Score',
  wordsOverview: 'Overview',
  wordsHistory: 'Moves so far',
  wordsMoves: 'Moves so far: {moves}.',
  wordsNoMoves: 'No moves yet.',
  wordsYourMoves: { one: 'Your {count} move', other: 'Your {count} moves' },
  wordsTheirMoves: { one: '{count} move for {name}', other: '{count} moves for {name}' },
  wordsPlay: 'Play {square}',
  wordsNameFlips: 'Always name the squares flipped',
} as const;
