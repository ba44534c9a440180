/** What the coach's review says of each move of a game. */
export const REVIEW_TEXTS = {
  // Steps and the graph
  reviewStart: 'Start',
  reviewMove: 'Move {number} of {total}',
  reviewStep: 'Move {number}. {played} {title}.',
  reviewSlider: 'Moves of the game',
  reviewFirst: 'To the start',
  reviewPrevious: 'Previous move',
  reviewForward: 'Next move',
  reviewLast: 'Last move',
  reviewGraph: 'Graph of who stood better.',
  reviewYouAhead: 'You ahead',
  reviewAhead: '{name} ahead',
  reviewStanding: 'Estimate: {ahead} by about {count}.',
  reviewStandingExact: 'Exact: {ahead} by {count} with best play.',
  reviewLevel: 'Estimate: about level.',
  reviewLevelExact: 'Exact: a draw with best play.',
  reviewOver: 'Final score: {score}',
  reviewYouPlayed: 'You played {square}.',
  reviewPlayed: '{name} played {square}.',
  reviewNext: '{side} to move: the coach would play {best}.',

  // What a move was
  reviewBestMove: 'The best move',
  reviewOnlyMove: 'The only move',
  reviewRandomMove: 'A random opening move',
  reviewFair: 'A fair move',
  reviewChance: '{name}’s mistake',
  reviewCostly: 'A costly move',
  reviewFurtherBehind: 'Fell further behind',
  reviewSmallerLead: 'Gave back some of the lead',
  reviewLead: 'The lead slipped',
  reviewWin: 'The win slipped away',
  reviewDraw: 'The draw slipped away',

  // What it cost
  reviewWhyWinToLoss: 'With best play, {best} wins and {square} loses.',
  reviewWhyWinToDraw: 'With best play, {best} wins and {square} draws.',
  reviewWhyDrawToLoss: 'With best play, {best} draws and {square} loses.',
  reviewCost: { one: '{best} looks about {count} piece better.', other: '{best} looks about {count} pieces better.' },
  reviewCostExact: {
    one: '{best} is exactly {count} piece better.',
    other: '{best} is exactly {count} pieces better.',
  },

  // Turning points
  reviewPoints: 'Turning points',
  reviewWorking: 'Analysing…',
  reviewFinished: 'Review finished.',
  reviewFound: { one: '{count} turning point.', other: '{count} turning points.' },
  reviewNoPoints: 'No turning points found.',
  reviewFailed: 'The analysis failed. You can still step through the moves.',
} as const;
