/** Transcripts that reach the awkward corners of the rules. Counts are black-white. */
export const GAMES = {
  // 17-3. Black must pass, and white has c3, g3 and b4.
  A: 'e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8',
  // 15-14. White has moved twice since black's c8, and black must pass again.
  B: 'f5f6f7g7h7f8c4h8e7c3d3g5e6d7b3b2a1g6h5g8e8h6c8h4d8',
  // 19-1. White passed after a5 and must again.
  C: 'c4c3c2b2e6d2a1a2e1f6g7e2c1b4a5a3',
  // Over at 13-0.
  D: 'e6f4e3f6g5d6e7f5c5',
  // Over at 0-14.
  E: 'c4e3f4c3e2e1d3c5f3g3',
  // Over at 33-28, with three squares empty.
  F: 'd3e3f3e2d1e1f4c3e6g4h5g2d2d6d7h4g5e7f2c8f8e8h2h1h3c2b3c7g3h6f7g8f6b2b1a2d8c6c1b4a4c5b5a3a1f5a5b6f1c4b8a8a7b7g1a6g6',
  // Black loses 30-33 on its own move.
  G: 'e6f4d3c6c4c2e3b4g3f6d6e2f3h3a4f5b6c3g2d7g4h4g5h6d1h1c7f2b3a5a6b5e8c1g7h5f1h8h2a3a2d8d2e1c5c8f7g1b1a7b8b7b2e7a8a1g6h7f8',
  // Both of black's moves give white a corner.
  H: 'e6d6c3f7c7d7d8c8e7b7e8f8g7h7',
};
