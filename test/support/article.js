// What the tests of the replay and the puzzle show.

/** Black wins it, 51 to 13. */
export const WHOLE_GAME =
  'f5d6c3d3c4b3c5c6a2e3d2d1e2a3a4g5g6b4h5f1e1f4a5c1c2f3g4f6f2b5g3h6e6e7a6h4h3h2b6b2e8g1a1d7b1f8h1g2g8a7a8f7g7b7c7b8c8d8h7h8';

export const TIGER = '[Black "Home"] [White "Away"] 1. f5 d6 2. c3 {The Tiger begins.} d3 3. c4';

/** Only b1 wins, and h6 and h7 lose. White then passes, and after h8 and h7, h6 makes it 38 to 26. */
export const ENDING = 'O-XXXXOXOOXXOOOXOXOOXOOXOOXOOXOXOOOXOOOXOOXXXOO-OOOOOXO-XXXXXXX- X';

/** Black's only move, h8, leaves it far behind. */
export const LOST = `${'O'.repeat(61)}XO- X`;

/** The side to move can do no better than a draw. */
export const DRAWN = '-OOOOX-XOOOXOOXXOOOOOOXXOOOOXOXXOOXXOOXXOXXXXOXXOOOOOXOOOOOOOOOO X';
