/** The course on Learn’s tile in the menu, and the lessons’ titles. */
export const COURSE_MENU_TEXTS = {
  courseAbout: '12 short lessons',
  courseNewHere: 'New here?',
  courseNext: 'Next: {name}',
  courseBeat: 'Beat {name}',
  courseRules: 'How to play',
  courseTakeCorners: 'Corners',
  courseGuardCorners: 'Beside the corner',
  courseFewerIsBetter: 'Fewer is better',
  courseQuietMoves: 'Quiet moves',
  courseFewReplies: 'Leave few replies',
  courseEdges: 'Edges',
  courseSafePieces: 'Safe pieces',
  courseLastMove: 'The last move',
  courseCounting: 'Counting the ending',
  courseExceptions: 'Exceptions',
  courseOpenings: 'Three openings',
} as const;
