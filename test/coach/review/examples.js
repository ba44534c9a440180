// Lines that the coach found in real games: a position, the line played, the better line, and what is to be seen in them.
import { Position } from '../../../src/engine/index.js';
import { parseTranscript } from '../../../src/engine/notation.js';
import { playOut } from '../../../src/engine/replay.js';

export function linesOf([position, ...lines]) {
  const [played, better] = lines.slice(0, 2).map((line) => playOut(Position.parse(position), parseTranscript(line)));
  return { played, better };
}

export const REASONS = {
  'moves-given': [
    '--------------------OOO---XOX-----OXX--------X------------------ X',
    'c6d6e6d7c3d3',
    'c3f5d6d3c6b3',
    { length: 1, counts: [7, 4] },
  ],
  'corner-offered': [
    '--XXXX-O--XXOXXOOXOOOXXOXOOXXXOOOOOXXXOOOOOXXXOOOXXXXXXOOXXXXXXO O',
    'a2a1g1b2b1',
    'g1b2a1b1a2',
    { length: 1, squares: ['a1'] },
  ],
  'safe-pieces-missed': [
    'X-XXXX-OOXOOOOOOOOXXXOOOOXXXOXOOOOOOOOOOO-XOXXOOOOOXXOOOO-OXXOOO X',
    'b6b1g1b8',
    'b1b6b8g1',
    { length: 2, counts: [9, 15] },
  ],
  'pieces-exposed': [
    '-OOOO-XX--OXOOOOOOOOXXOOOOXXXXOOOOXXOOXOOOXOOOXOXXOXXXXOXXXXXXXO X',
    'a2b2f1a1',
    'f1a2b2a1',
    { length: 1, counts: [4, 0] },
  ],
  'few-moves': [
    'OOO---X-OXO--X--XXOXXOOX--OXXOOO-OXOXX-O-XOOXOOXOXXOOO--XX-O---- X',
    'f8c8e8b4a4g5',
    'c8a4g5a5e8b4',
    { length: 4, counts: [7, 10] },
  ],
  'safe-pieces-given': [
    '------OX-X-X-OOX-OOXXXOX---XOXOX---OXXXX---OOXOX---O-O----O--O-- O',
    'a1e2f1e1c4b4',
    'e2h7a1d1c4e7',
    { length: 4, counts: [12, 7] },
  ],
  'edge-lost': [
    'XXXXXXXOOXOXXOOO-OXXOOXO-OXXOOXOXOOOXOXOXOOXXXXO-OOOOXXOOXXXXXX- X',
    'a7h8a3a4',
    'a3a4a7h8',
    { length: 4, squares: ['a5', 'a6', 'a7'] },
  ],
  'centre-left': [
    '--------------------------XXX------OXX-----O-------------------- O',
    'g5f6f4f3g3h5',
    'd3c3f4f6f3e6',
    { length: 1 },
  ],
  'diagonal-to-corner': [
    '------------------X------XXXXXX-XXOXOXX---XO--X----O-------O---- O',
    'b2d3b6f6e3e7',
    'd3f6e3e6b3a2',
    { length: 1, squares: ['a1'] },
  ],
  'corner-forgone': [
    '-OOOOOOOOOOXXXXOOOOOXOXOOOXOOXXOOOOOOXOOOXOOXOOO-OXXXX-OO-XX-X-O X',
    'b8a7g7g8e8',
    'a7b8a1g7e8g8',
    { length: 3, squares: ['a1'] },
  ],
  'region-lost': [
    'OOOOOOOOOOOOOXX-OXOOOX--OXXOOOXXOOXXOOO-OXOXXOOXOOOOOOOOOOOOOOOO X',
    'g3h5h3h2',
    'h5h2g3h3',
    { length: 2, squares: ['h5'] },
  ],
  'wipe-out-missed': [
    '-----------O-X------OXXX--XXXOXX---XXXOX--XXXX-X---XX--X--XXX--- X',
    'd3c5g6e2e1b3',
    'c1',
    { length: 1 },
  ],
  'corner-lost': [
    'OXXXXXXXOOOOOOOOOOOXOXOOXXOOXOXOXXOOOXXOXXOOXXXO-XXXX--O-OOOOO-O O',
    'f7g7g8a7a8',
    'a7a8f7g7g8',
    { length: 5, squares: ['a8'] },
  ],
  'forced-pass': [
    'O-O-XXXX-OXXOO-O-XOOXOOOOXOOXOOXXXXXXXXXOXOXOOOXOXXOOOOXOXOOOOOO O',
    'a3b1a2g2d1',
    'b1g2d1a2a3',
    { length: 4 },
  ],
  'corner-missed': [
    'XXXXXXX-XOOXXXX-XOOOXXXXXOOOXOXXXXOXXXOXXXOOXXXXXXOXXXXX-OOOOOO- O',
    'h8h2h1a8',
    'h1h2h8a8',
    { length: 1, squares: ['h1'] },
  ],
  'last-move-lost': [
    'XXXXXXX-XOOXXXX-XOOOXXXXXOOOXOXXXXOXOXOXXXOOXOXXXXOXXXOX-OOOOOOO O',
    'a8h2h1',
    'h2h1a8',
    { length: 3 },
  ],
  'beside-corner': [
    '---XXX-O--OXX-O----XOOX---XXOOX-OOOXXXXX--XXXOXO--XX-OOO--XO-OOO O',
    'b8e8e7b6a7a4',
    'e7a6a7b6h2b3',
    { length: 1, squares: ['a8'] },
  ],
  'wiped-out': [
    'OOOOOOX--XOXXX---OXXXX--OOOXXX--OOOOXX--OXOXXX--OOOXXX--OOOOO--- X',
    'a3a2h1g2g3h3h2h4h5g4g5f8g6h6g7h8',
    'a2a3g2g3h3g4g7g6h6g8h4h7h8g5f8h5h1h2',
    { length: 16 },
  ],
};

export const EXCEPTIONS = {
  CornerWaits: [
    'X-OOOOO-XXOOXO-OXXXXOXOOXXXOXXXOXXOOOOOOXXXOXOOOXXOXOOOOXXXXXXX- X',
    'h8g2b1h1',
    'b1g2h8h1',
    { corner: 'h8' },
  ],
  NotWorthTaking: [
    'X---O--X-X-OO-X--XXOOO--OXOXXOOOOOXXXOO-OOXXOXOO--XXXXX----O---- O',
    'a3d1c2f1b7a2',
    'b7h5c2b1h8g8',
    { corner: 'a8' },
  ],
  OutOfReach: [
    '----XO-----O-X----OOOOXX--XXXOXX-XXXXXXX--XXXX-X---XX--X--XXX--- X',
    'b3d1c1b4g1a6',
    'g1b6e2a5d1b4',
    { corner: 'h1' },
  ],
  Traded: [
    '-OOOOO----OXX--O--OOXXOO-OOOOXXO--OOOOXO--OOXXOO--OOOX-O--XXXXX- X',
    'b8f2b6b5g2a7',
    'g2g7b8b7h8h1',
    { corner: 'h1', gained: 'h8' },
  ],
  CornerCosts: [
    'XXXXXXX-XOOXXXX-XOOOXXXXXOOOXOXXXXOXOXOXXXOOXOXXXXOXXXOX-OOOOOOO O',
    'a8h2h1',
    'h2h1a8',
    { corner: 'h1' },
  ],
  LostAnyway: [
    '-XOOOOOOO-OOXOXXOOOXOOXXOOOOXOXXOXOXOOXXOOXOXOXXO-XXXXXX-OOOOOOO X',
    'b7a8b2a1',
    'b2a1b7a8',
    { corner: 'a1' },
  ],
  OwnCorner: [
    '-OOOOOOO--OOOOOO-XOOOOOOXXOOOOOOXXOOOOOOXXOOOOOO-XOOOOOOOOOOOOOO O',
    'a7a2b2a1a3',
    'a2b2a1a3a7',
    { corner: 'a1' },
  ],
  EnoughMoves: [
    '----------X--X--O-XOX---O-OXO---OXXOO---OXX-----O--------------- O',
    'b7d6d7c7c8f6',
    'c7b4b3b2d2d6',
    { count: 8 },
  ],
  Sacrificed: [
    '--OOOOO----OXXX-OOOXOXOOX-OXXOOOXXOXOOO-OOXOOOX---OXO-----OOO--- X',
    'h5h6b4c2f8f7',
    'b2b4h5h6c2a1',
    { corner: 'a1' },
  ],
};
