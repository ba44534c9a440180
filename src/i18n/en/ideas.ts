/** The coach's ideas. {side} played {square}, {other} is its opponent, and {better} is the better move. */
export const IDEA_TEXTS = {
  // Each idea's name, its words beside a hint, a review's sentence to take away, and the habit of going against it
  ideaTakeCornersName: 'Corners',
  ideaTakeCornersHint: 'It takes a corner.',
  ideaTakeCornersTakeaway: 'Missed corners cost the most: before each move, look whether you can take one.',
  ideaTakeCornersHabit: 'You often overlook corners',
  ideaGuardCornersName: 'Beside the corner',
  ideaGuardCornersHint: 'It offers no corner.',
  ideaGuardCornersTakeaway: 'Risking corners cost the most: keep off the squares next to an empty one.',
  ideaGuardCornersHabit: 'You often put corners at risk',
  ideaQuietMovesName: 'Quiet moves',
  ideaQuietMovesHint: 'It exposes few pieces.',
  ideaQuietMovesTakeaway:
    'Flipping too much cost the most: until the ending, flip few pieces that touch empty squares.',
  ideaQuietMovesHabit: 'You often flip too much early',
  ideaFewRepliesName: 'Leave few replies',
  ideaFewRepliesHint: 'It leaves few replies.',
  ideaFewRepliesTakeaway: 'Giving too much choice cost the most: pick the move that leaves the fewest replies.',
  ideaFewRepliesHabit: 'You often leave many replies',
  ideaEdgesName: 'Edges',
  ideaEdgesHint: 'It leaves no edge piece open.',
  ideaEdgesTakeaway: 'Lost edges cost the most: before playing on or near one, check the reply there.',
  ideaEdgesHabit: 'You often lose edges',
  ideaLastMoveName: 'The last move',
  ideaLastMoveHint: 'It enters an odd region.',
  ideaLastMoveTakeaway:
    'Losing the last move cost the most: near the end, play where an odd number of squares is empty.',
  ideaLastMoveHabit: 'You often give up the last move',
  ideaCountingName: 'Counting the ending',
  ideaCountingHint: 'It gives the best final count.',
  ideaCountingTakeaway: 'The last few moves cost the most: count what each flips, and what the reply flips back.',
  ideaCountingHabit: 'You often miscount the ending',
  ideaLesson: 'Lesson: {name}',

  // Each reason's title, and a sentence for each of the two moves
  whyCornerMissed: 'Missed a corner',
  whyCornerMissedPlayed:
    '{side} could take the corner {better}, but played {square}. Look for corners first: they never flip back.',
  whyCornerMissedBetter: {
    one: '{better} takes the corner and makes {count} piece safe: it can never be flipped.',
    other: '{better} takes the corner and makes {count} pieces safe: they can never be flipped.',
  },
  whyCornerOffered: 'Gave a corner away',
  whyCornerOfferedPlayed:
    'After {square}, {other} can take the corner {corner} for good. Check for that reply before you move.',
  whyCornerOfferedBetter: 'After {better}, {other} has no reply in a corner.',
  whyCornerLost: 'A corner is lost',
  whyCornerLostPlayed:
    'After {square}, nothing stops {other} from reaching the corner {corner}. Look ahead when a corner is near.',
  whyCornerLostBetter: 'After {better}, {other} cannot force a way into a corner in the next five moves.',
  whyDiagonalToCorner: 'Diagonal to a corner',
  whyBesideCorner: 'Beside a corner',
  whyBesideCornerPlayed:
    '{square} touches the empty corner {corner}, and is a stepping stone into it for {other}. Keep off such squares.',
  whyBesideCornerBetter: '{better} touches no empty corner, so it is no stepping stone into one.',
  whyManyFlips: 'Too many flips, too early',
  whyExposed: 'Too many pieces exposed',
  whyExposedPlayed:
    '{square} flips {count} pieces that touch empty squares. Those are targets for {other}. Flip fewer of them.',
  whyExposedBetter: {
    one: '{better} flips only {count} piece that touches an empty square.',
    other: '{better} flips only {count} pieces that touch empty squares.',
  },
  whyExposedNone: '{better} flips no piece that touches an empty square.',
  whyReplies: 'Too many replies',
  whyRepliesPlayed: 'After {square}, {other} has {count} moves to choose from. Leave fewer, and the good ones run out.',
  whyRepliesBetter: {
    one: 'After {better}, {other} has only {count} move, and must play it.',
    other: 'After {better}, {other} has only {count} moves to choose from.',
  },
  whyRepliesNone: 'After {better}, {other} has no move at all.',
  whyPass: 'No move left',
  whyPassPlayed: 'In this line {side} has to pass, and {other} moves again. Keep a move in reserve.',
  whyPassBetter: 'In this line from {better}, {side} never has to pass.',
  whyWipedOut: 'Lost every piece',
  whyWipedOutPlayed: 'In this line {other} flips every last piece and wins. With few pieces, check each reply first.',
  whyWipedOutBetter: 'In this line from {better}, {side} stays on the board.',
  whyEdge: 'Lost an edge',
  whyEdgePlayed:
    'In this line {other} flips the {count} ringed edge pieces for good. Before moving, check replies along the edge.',
  whyEdgeBetter: 'In this line from {better}, {side} loses only one edge piece for good.',
  whyEdgeNone: 'In this line from {better}, {side} loses no edge piece for good.',
  whyRegion: 'Who gets the last move',
  whyRegionPlayed:
    '{square} enters a region of {count} empty squares, so {other} flips last there. Enter odd regions: then you do.',
  whyRegionBetter: {
    one: '{better} fills a region of {count} empty square, so {side} plays last there.',
    other: '{better} enters a region of {count} empty squares, so {side} plays first and last there.',
  },
  whyCount: 'Count the ending',
  whyCountPlayed:
    'After {square}, {side} ends with {count}. Near the end, count what you flip and what is flipped back.',
  whyCountBetter: 'After {better}, {side} ends with {count} if both play their best.',

  // What a figure counts
  unitCornersTaken: { one: 'corner taken', other: 'corners taken' },
  unitCornersOffered: { one: 'corner offered', other: 'corners offered' },
  unitCornersLost: { one: 'corner lost', other: 'corners lost' },
  unitCornersRisked: { one: 'corner risked', other: 'corners risked' },
  unitExposed: { one: 'piece exposed', other: 'pieces exposed' },
  unitReplies: { one: 'reply', other: 'replies' },
  unitPasses: { one: 'pass', other: 'passes' },
  unitPiecesLeft: { one: 'piece left', other: 'pieces left' },
  unitEdgeLost: { one: 'edge piece lost', other: 'edge pieces lost' },
  unitFinalCount: 'at the end',

  // What a mark means
  markReply: 'Their reply',
  markExposed: 'Exposed',
  markArrow: 'Its line',
  markOdd: 'Odd',
  markEven: 'Even',
  markCorner: 'Free corner',
  markSafe: 'Safe',
  markCornerAtRisk: 'Corner at risk',
  markCornerLost: 'Corner lost',
  markLost: 'Lost for good',
} as const;
