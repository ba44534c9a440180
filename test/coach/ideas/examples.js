// Mistakes from played games: for each reason, a position, the line played and the better line.
import { Position } from '../../../src/engine/index.js';
import { parseTranscript } from '../../../src/engine/notation.js';
import { playMoves } from '../../../src/engine/replay.js';

export function comparisonOf([position, ...lines]) {
  const [played, better] = lines.map((line) => playMoves(Position.parse(position), parseTranscript(line)));
  return { played, better };
}

export const EXAMPLES = {
  'moves-given': ['----O-------O------OXX----OOX----OOXO-----X--------------------- O', 'g4d2f2f4d6g3', 'd6c2b6e6f5f1'],
  'diagonal-to-corner': [
    'XXOOOX--XXOOOX--XOXXOO--XXXXOXO-XXXXOX-O---XXXOO---XXXX--------- X',
    'g2g5h7g3h3h4',
    'g3g5h3h4h7h8',
  ],
  'pieces-exposed': [
    '---------XO-XO----XOO-----OOO-----OXXOXX---XO-X---XO--X---OX---- X',
    'b1f6b8b3g2e7',
    'c6e8f4f3f7b3',
  ],
  'corner-offered': [
    'O--------O--XXX--XO-OXX-XXXOXOXOOXOXOOXOOXXOXXX--X-OOXX-----O-XO O',
    'b8a8a3c7f1e1',
    'f8c8d8c7a2a7',
  ],
  'corner-missed': [
    '-OOOOOOOXXOOOOOO-XXOXXXOOOXOOOXOXXXXXXXOXXX-XXXOX-----XO-------- O',
    'e7a3a1d7a8d6b7f7c8d8e8g8c7f8h8b8',
    'a1a3g8h8a8f8b7c7d8c8b8f7e7d6e8',
  ],
  'edge-lost': ['---O-X-X---O-XX--X-O-XOXOXOOOXXX-OXXXX-XOXXOXXO--X------XXXX---- O', 'e1h2c7e3g1c1', 'e3c7e7d7e8e2'],
  miscounted: ['XXXXXXXXXXXXXXOOXXXXXXXOXXXXXXOXXOXOXO--XOXOXO--XXXXXX--XXXXXXX- X', 'g6h6g5h5h7g7h8', 'h5g5g6h6h7g7'],
  'beside-corner': [
    '--XXXO---OXX-O--OOOOOOX-OOOOOOOOOO-OOOXO--OOOOOO---O-OOO----X-O- X',
    'g1h3c5b1a1e2',
    'c5b1a1e2a2g2',
  ],
  'forced-pass': [
    '--OOOOO---OOOOO-XXOXXOX-XXXXOXXXXXOOXXOOXOOXXOOO-OOXOO---OOOOO-- O',
    'h3a7a2a1b2b1h1h2a8g7h7g8h8',
    'a2a1h2b1b2h1h3a7a8g8g7h7h8',
  ],
  'region-lost': [
    'XXXXX--XOOOX-X-XOOXOOXXXXXOOXOXO--OOXOX----OXOXO--XXXXXO---OXXXO O',
    'f1h5b5a5c6b6e2g2a7a6b7g1b8c8a8',
    'h5c6b7e2f1g1g2a8a7b8c8a6a5b5b6',
  ],
  'corner-lost': ['----OO---OOOOO-OX-OXOOO-OXOOOO--XXOOO----XOOOO--O-O---O---O----- X', 'b1c1f5a1h3h4', 'b3a2a1b1f5g6'],
  'wiped-out': ['---------------X-XXXXXX----OXX---XXXXX-----X-X----X--X---------- O', 'b6a7', 'g4h5e6e7b6c4'],
};
