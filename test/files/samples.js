import { Position } from '../../src/engine/position.js';

export const START = `${Position.start}`;
/** After f5 d6 c3, with white to move. */
export const MIDDLE = `${Position.start.play('f5').play('d6').play('c3')}`;
export const rowsOf = (position) => position.slice(0, 64).match(/.{8}/g);

const OPENING = 'f5d6c3d3c4';
/** Black passes before the last move. */
const PASSING = 'e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8c3';
const beforePass = PASSING.slice(0, -2).match(/../g).join(' ');
const OVER = 'e6f4e3f6g5d6e7f5c5';
const BOARD = MIDDLE.slice(0, 64);
const ggfBoard = (position) => `BO[8 ${rowsOf(position).join(' ')} ${position[65]}]`.replaceAll('X', '*');
const diagram = (row) =>
  rowsOf(MIDDLE)
    .map((cells, index) => row([...cells], index + 1))
    .join('\n');

/** Texts, by their reading: the games with " | " between, each a position (unless it is the opening one) and moves. */
export const READINGS = {
  [OPENING]: [
    'F5D6C3D3C4',
    '  f5 d6\tc3\u00a0d3 c4 \r\n',
    'f5, d6, c3, d3, c4.',
    'f5; d6; c3;d3;c4',
    'f5-d6-c3-d3-c4',
    'f5 d6 c3 d3 c4 White resigns\n12/03/26',
    'f5//d6#c3%d3 ; c4',
    'example.org/#f5d6c3d3c4',
    'f5 → d6 → c3 / d3 | c4',
    '["f5","d6","c3","d3","c4"]',
    '\ufeffｆ５ｄ６ｃ３ｄ３ｃ４',
    'f5\rd6\rc3\rd3\rc4',
    'f5\n\nd6\n\nc3\n\nd3\n\nc4\n',
    'f5d6c3\nd3c4',
    '1.f5 d6 2.c3 d3 3.c4',
    '1) f5\n2) d6\n3) c3\n4) d3\n5) c4',
    'No.\tBlack\tWhite\n1\tf5\td6\n2\tc3\td3\n3\tc4',
    '1. f5 1... d6 2. c3! d3?! $6 3. c4 +2.5 *',
    '1. f5 d6 2.\nc3 d3 3.\nc4',
    'Black: f5\nWhite: d6\nBlack: c3\nWhite: d3\nBlack: c4',
    'Move 1: f5\nMove 2: d6\nMove 3: c3\nMove 4: d3\nMove 5: c4',
    'Club night, round 2\n2026-03-01\n==========\n\nf5d6c3d3c4\nSent from my phone',
    'A good game\nf5d6c3d3c4',
    'R2 of the club final\nf5d6c3d3c4',
    'My f5 game\n--------\nf5d6c3d3c4',
    '第1局\nf5d6c3d3c4',
    'Moves: f5d6c3d3c4',
    '# Tiger\nf5 d6 // not f6\nc3 d3 ; nor g5\n% note\nc4',
    'f5 d6\nwhat a reply\nc3 d3 c4',
    '1. f5 {or e6\n(the same)} d6 (1... f6 {)} (1... f4)\n2. e6) 2. c3 d3 3. c4',
    '[Event "A (b) {c} \\"d\\" e6"]\n[Result "*"]\n\n1. f5 d6 ; f6 e6\n2. c3 d3 3. c4 *',
    '[Event "?"] [Site "https://example.org/f5f6"] 1. f5 d6 2. c3 d3 3. c4 1/2-1/2',
    'Look: https://example.org/a1b2/play?size=8&game=F5D6C3D3C4#top',
    'example.org/play?size=8&game=f5d6c3d3c4',
    'https://example.org/#f5%2Cd6%2Cc3%2Cd3%2Cc4',
    `1 (;GM[Othello]TY[8]KB[E6]${ggfBoard(START)}B[f5//1]W[D6/2.5/1]B[c3]W[d3]B[c4];)`,
    '(;GM[2]SZ[8]AB[e4][d5]AW[d4][e5]PL[B]\nB[f5];W[d6];B[c3];W[d3];B[c4];)',
    'Saved game\n(;GM[2]C[a \\] and ( B[aa\\]];B[fe];W[df](;B[cc];W[dc](;B[cd])(;B[ce]))(;B[ce]))',
  ],
  [PASSING]: [
    PASSING,
    ...['--', '-', 'pass', 'PASS', 'PA', 'ps', '(pass)', 'パス'].map((pass) => `${beforePass} ${pass} c3`),
    ...['--', 'pa', 'pass'].map((pass) => `${PASSING.slice(0, -2)}${pass}c3`),
    `${beforePass}\nBlack passes\nc3`,
  ],
  [OVER]: [`${OVER} -- --`, `${OVER} Zoe\u0308`, `${OVER} Re\u0301my`, `${OVER} 13-0 Black wins`, `${OVER}\t13\t0`],
  [MIDDLE]: [
    MIDDLE,
    MIDDLE.toLowerCase().replaceAll('-', '.'),
    `${BOARD}O`,
    `"${MIDDLE}"`,
    `Position: ${MIDDLE}`,
    `${MIDDLE}; D3:+0; G5:-2;`,
    `${BOARD}\nWhite to move\nA remark`,
    `${rowsOf(MIDDLE).join('\n')}\nO`,
    `White to play\n\n${diagram((cells) => cells.join(' ').replaceAll('-', '.'))}`,
    `  A B C D E F G H\n${diagram((cells, row) => `${row} ${cells.join(' ').replaceAll('X', '*')} ${row}`)}\nO to move`,
    `${diagram((cells, row) => `+-+-+-+-+-+-+-+-+\n${row}|${cells.join('|')}|`)}\nTurn: white`,
    `${diagram((cells) => cells.join('').replaceAll('X', '●').replaceAll('O', '○'))}\nWhite's turn`,
  ],
  [`${MIDDLE} d3c4`]: [
    `${MIDDLE} d3c4`,
    `${MIDDLE}\n\n1... d3 2. c4`,
    `[Event "?"]\n[FEN "${MIDDLE}"]\n[Round "1"]\n1. -- d3 2. c4`,
    `(;GM[Othello]${ggfBoard(MIDDLE)}W[d3]B[c4];)`,
    '(;GM[2]AB[cc][dd][ee:fe][ed]AW[de:df];W[dc];B[cd])',
  ],
  'f5d6c3 | f5f6e6': [
    'f5d6c3\nf5f6e6',
    'Game 1\nf5 d6 c3\nGame 2\nf5 f6 e6',
    'Game 1: f5d6c3\nGame 2: f5f6e6',
    '1. f5d6c3\n2. f5f6e6',
    '1. f5 d6\n2. c3\n1. f5 f6\n2. e6',
    '[Event "a"]\n1. f5 d6 2. c3 *\n[Event "b"]\n1. f5 f6 2. e6 *',
    '2 (;GM[2];B[fe];W[df];B[cc])(;GM[2];B[fe];W[ff];B[ef])',
    '(;GM[2];B[fe];W[df];B[cc])\nf5f6e6',
  ],
  'f5d6 | c4e3': ['f5d6\n\nc4e3'],
  [`${OVER} | f5`]: [`${OVER}\nf5`],
  [`${MIDDLE} | ${MIDDLE}`]: [`${MIDDLE};\n${MIDDLE};`, `${BOARD}\nWhite to move\n`.repeat(2)],
};

/** Each is a text, then its error's code, value, game, line and move. */
export const REFUSALS = [
  ['', 'no-game'],
  ['Dear all,\nsee you on Friday.', 'no-game'],
  ['https://example.org/', 'no-game'],
  ['f5d6c3d3a1', 'illegal-move', 'a1', 1, 1, 5],
  ['f5\nd6\nf5', 'illegal-move', 'f5', 1, 3, 3],
  ['f5 pass f6', 'illegal-move', 'pass', 1, 1, 2],
  [`${OVER}\na1`, 'illegal-move', 'a1', 1, 2, 10],
  ['f5d6c3\nf5f6e6f4a1', 'illegal-move', 'a1', 2, 2, 5],
  ['[Event "a"]\n1. f5 *\n\n[Event "b"]\n{a\nb}\n1. f5 d6\n2. h8', 'illegal-move', 'h8', 2, 8, 3],
  ['(;GM[2];B[fe]\n;B[df])', 'illegal-move', 'd6', 1, 2, 2],
  ['f9d6c3\nf5d6', 'bad-move', 'f9d6c3', 1, 1, 1],
  ['ff d6 c3\nf5d6', 'bad-move', 'ff', 1, 1, 1],
  ['f5 d6 oops c3', 'bad-move', 'oops', 1, 1, 3],
  ['f5; d6; cee; d3', 'bad-move', 'cee', 1, 1, 3],
  ['1. f5 d6\n\n2. cee d3', 'bad-move', 'cee', 1, 3, 3],
  ['f5 (e6\nf4) d6 a1', 'illegal-move', 'a1', 1, 2, 3],
  ['f5d6c33', 'bad-move', 'c33', 1, 1, 3],
  ['f5 d6 33', 'bad-move', '33', 1, 1, 3],
  ['1. f5 d6\n2. c3 43', 'bad-move', '43', 1, 2, 4],
  ['1. f5 d6\n2. c3 dee', 'bad-move', 'dee', 1, 2, 4],
  ['1. f5 d6\n2. cee', 'bad-move', 'cee', 1, 2, 3],
  ...['i3', 'cc', '3c', 'c', '33', '\u04413'].map((slip) => [`f5\nd6\n${slip}`, 'bad-move', slip, 1, 3, 3]),
  ['https://example.org/?game=f5d6c9', 'bad-move', 'c9', 1, 1, 3],
  ['(;GM[2];B[fe];W[zz])', 'bad-move', 'zz', 1, 1, 2],
  ['(;GM[2];B[fe];Wdf)', 'bad-move', 'W', 1, 1, 2],
  [MIDDLE.slice(1), 'bad-position', MIDDLE.slice(1), 1, 1],
  [`-${MIDDLE}`, 'bad-position', `-${MIDDLE}`, 1, 1],
  [`${rowsOf(MIDDLE).slice(1).join('\n')}\nO`, 'bad-position', BOARD.slice(8), 1, 1],
  [`Puzzle\n${BOARD}`, 'no-turn', BOARD, 1, 2],
  ['(;GM[Othello]BO[4 ---- -O*- -*O- ---- *];)', 'board-size', '4', 1, 1],
  ['(;GM[2]SZ[10];B[fe])', 'board-size', '10', 1, 1],
  ['[Size "6"]\n1. e4', 'board-size', '6', 1, 1],
  ['------\n------\n--OX--\n--XO--\n------\n------', 'board-size', '--OX--', 1, 3],
  ['(;GM[1]SZ[19];B[pd])', 'other-game', 'GM[1]', 1, 1],
  ['(;GM[Othello]TY[8a]B[f5];)', 'other-game', 'TY[8a]', 1, 1],
  ['[Event "?"]\n1. e4 e5 2. Nf3 Nc6', 'other-game', 'Nf3', 1, 2],
  ['1. c4 e5 2. Nc3', 'other-game', 'Nc3', 1, 1],
  ['1. Nf3 d5', 'other-game', 'Nf3', 1, 1],
  ['[FEN "4k3/8/8/8/8/8/8/4K3 w"]', 'other-game', '4k3/8/8/8/8/8/8/4K3 w', 1, 1],
  ['f5 d6\n{ c3', 'unclosed', '{', 1, 2],
  ['f5 d6\n( c3\nd3', 'unclosed', '(', 1, 2],
  ['(;GM[2];B[fe]', 'unclosed', '(', 1, 1],
  ['(;GM[2];B[fe', 'unclosed', '[', 1, 1],
];
