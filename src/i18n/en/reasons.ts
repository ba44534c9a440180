/**
 * Why a move was a mistake. {side} made it, and {other} is the other side. {line} is the moves that follow from
 * {square}, that one included, and {bestLine} those from {best}.
 */
export const REASON_TEXTS = {
  // Headings
  reviewWipedOut: 'Lost every piece',
  reviewMissedWipeOut: 'Missed a knockout',
  reviewMissedCorner: 'Missed a corner',
  reviewGaveCorner: 'Gave a corner away',
  reviewMissedWay: 'Missed a way to a corner',
  reviewBesideCorner: 'Too near a corner',
  reviewLostEdge: 'Lost an edge',
  reviewFewMoves: 'Fewer moves left',
  reviewNoMoves: 'No move left',
  reviewGaveMoves: 'Opened up the board',
  reviewGaveSafe: 'Gave away safe pieces',
  reviewMissedSafe: 'Missed safe pieces',
  reviewExposed: 'Too many pieces exposed',
  reviewLeftCentre: 'Left the middle early',
  reviewLostLast: 'Lost the last move',

  // What differs between the two lines
  reviewWhyWipedOut: 'In the line from {square}, {side} loses every piece. The line from {best} prevents that.',
  reviewWhyWipeOutMissed: 'In the line from {best}, {other} loses every piece. The line from {square} misses that.',
  reviewWhyMissedCorner: 'The corner {best} was there to take.',
  reviewWhyCornerOffered: 'After {square}, {other} can take the corner {corner}. After {best}, it stays out of reach.',
  reviewWhyCornerLost:
    'In the line from {square}, {other} takes the corner {corner}. The line from {best} prevents that.',
  reviewWhyCornerForgone:
    'In the line from {best}, {side} takes the corner {corner}. The line from {square} misses it.',
  reviewWhyForcedPass: 'In the line from {square}, {side} has to pass. The line from {best} always leaves a move.',
  reviewWhyBesideCorner: '{square} is next to the empty corner {corner}.',
  reviewWhyEdgeLost: 'After {line}, {other} holds {squares} for good. The line from {best} prevents that.',
  reviewWhyChoices: {
    one: 'After {line}, {side} has only {count} move, against {bestCount} after {bestLine}.',
    other: 'After {line}, {side} has {count} moves to choose from, against {bestCount} after {bestLine}.',
  },
  reviewWhyReplies:
    'After {line}, {other} has {count} moves to choose from, against only {bestCount} after {bestLine}.',
  reviewWhySafeGiven:
    'After {line}, {other} has {count} pieces that can never flip, against {bestCount} after {bestLine}.',
  reviewWhySafeMissed:
    'After {bestLine}, {side} has {bestCount} pieces that can never flip, against {count} after {line}.',
  reviewWhyExposed:
    'After {line}, {side} has {count} pieces next to empty squares, against only {bestCount} after {bestLine}.',
  reviewWhyCentre: '{square} leaves the middle sixteen squares, and {best} stays inside them.',
  reviewWhyRegion: {
    one: 'In the line from {square}, {other} gets the lone empty square {squares}. In the line from {best}, {side} does.',
    other: 'In the line from {square}, {other} plays last among {squares}. In the line from {best}, {side} does.',
  },
  reviewWhyLastMove:
    'In the line from {square}, {other} makes the game’s last move. In the line from {best}, {side} does.',
  reviewWhyCount:
    'It comes down to counting the flips: {side} ends with {count} after {square}, and with {bestCount} after {best}.',
  reviewWhyUnknown: 'No one thing decides it. Play through both lines to compare them.',

  // What to remember
  reviewLearnWipeOut: 'A side with no pieces left loses at once.',
  reviewLearnCorner: 'A corner never flips back, and shelters the pieces beside it.',
  reviewLearnBeside: 'A piece there gives the other side something to flip on the way into the corner.',
  reviewLearnChoices: 'Whoever runs short of moves must soon play a bad one.',
  reviewLearnPass: 'A pass hands the other side two moves in a row.',
  reviewLearnSafe: 'Only pieces that cannot flip are sure to count at the end.',
  reviewLearnExposed: 'Those pieces give the other side its moves, so keep them few.',
  reviewLearnCentre: 'Early on, pieces in the middle reach in every direction, and keep your choices open.',
  reviewLearnLast: 'Whoever plays last in a region usually keeps what that move flips.',

  // Where the best move goes against a tip
  reviewSafeOutOfReach:
    '{best} is beside the empty corner {corner}, but is safe here: {other} has no move there in this line.',
  reviewSafeOwnCorner:
    '{best} is beside the empty corner {corner}, but is safe here: it is {side} who takes that corner.',
  reviewSafeTraded: '{best} gives up the corner {corner}, but {side} gets {gained} in return.',
  reviewSafeLostAnyway: '{best} is beside the empty corner {corner}, but that corner is lost in both lines.',
  reviewSafeNotWorthTaking:
    '{best} is beside the empty corner {corner}, but here {other} gains nothing by hurrying to take it.',
  reviewSafeSacrificed:
    '{best} gives up the corner {corner} on purpose: every way of keeping it costs as much or more.',
  reviewSafeCornerWaits: 'The corner {corner} can wait: after {best}, {side} can still take it later.',
  reviewSafeCornerCosts: '{best} leaves the corner {corner}: here, taking it at once gains no more.',
  reviewSafeEnoughMoves: {
    one: '{best} flips more and leaves fewer choices, but {count} move is enough here.',
    other: '{best} flips more and leaves fewer choices, but {count} moves are enough here.',
  },
} as const;
