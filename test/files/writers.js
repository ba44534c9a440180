// Writes games as other programs and people do. Each writer takes games from the opening position, with names.
import { SQUARES } from '../../src/engine/notation.js';
import { Position } from '../../src/engine/position.js';
import { pickRandom } from '../../src/engine/random.js';
import { formatGame } from '../../src/files/index.js';

export function randomGame(start, length, roll) {
  const moves = [];
  let end = start;
  while (end.turn && moves.length < length) {
    moves.push(pickRandom(end.legalMoves(), roll));
    end = end.play(moves.at(-1));
  }
  return { start, moves, end };
}

/** The position before each move, and the last. */
const positionsOf = ({ moves }) => moves.reduce((list, move) => [...list, list.at(-1).play(move)], [Position.start]);

export function writeWthor(games) {
  const file = Buffer.alloc(16 + 68 * games.length);
  file.set([20, 26, 1, 2]);
  file.writeUInt32LE(games.length, 4);
  file[12] = 8;
  games.forEach(({ moves }, index) => {
    const codes = moves.map(([column, row]) => 10 * row + 'abcdefgh'.indexOf(column) + 1);
    file.set(codes, 24 + 68 * index);
  });
  return file;
}

function egaroucid(game) {
  const nodes = positionsOf(game).map((position, step) => {
    const turn = position.turn ?? 'black';
    const bits = (isMine) => BigInt(`0b${SQUARES.map((square) => (isMine(position.at(square)) ? 1 : 0)).join('')}`);
    const boards = `"board_player": ${bits((side) => side === turn)}, "board_opponent": ${bits((side) => side && side !== turn)}`;
    const policy = step ? 63 - SQUARES.indexOf(game.moves[step - 1]) : -1;
    return `"${step + 4}": {${boards}, "player": ${turn === 'black' ? 0 : 1}, "policy": ${policy}}`;
  });
  return `{${nodes.join(',\n')}, "black_player": ${JSON.stringify(game.black)}, "white_player": ${JSON.stringify(game.white)}}`;
}

function quest({ black, white, moves }) {
  const position = { moves: moves.map((m, t) => ({ t, m })) };
  return `5:::${JSON.stringify({ name: 'c4d3', args: [{ players: [{ name: black }, { name: white }], position }] })}`;
}

function sgf(game) {
  const positions = positionsOf(game);
  const nodes = game.moves.map(
    ([column, row], step) => `;${positions[step].turn[0].toUpperCase()}[${column}${'abcdefgh'[row - 1]}]`,
  );
  return `(;FF[4]GM[2]PB[${game.black}]PW[${game.white}]\n${nodes.join('\n')})`;
}

function grid({ moves }) {
  const centre = { d4: '()', e4: '##', d5: '##', e5: '()' };
  const cells = SQUARES.map((square) => centre[square] ?? `${moves.indexOf(square) + 1 || '..'}`.padStart(2, '0'));
  return cells.map((cell, index) => cell + (index % 8 === 7 ? '\n' : ' ')).join('');
}

function csv(games, roll) {
  const delimiter = pickRandom([',', ';', '\t'], roll);
  const columns = ['game_id', 'black', 'White player', 'winner', 'moves', 'note'];
  const order = columns.map((_, index) => [roll(100), index]).sort(([a], [b]) => a - b);
  const rows = games.map(({ black, white, moves }, id) => [id, black, white, roll(2), moves.join(''), remark(roll)]);
  const quoted = (cell) => (/[,;"]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  return [columns, ...rows].map((row) => order.map(([, index]) => quoted(row[index])).join(delimiter)).join('\r\n');
}

function remark(roll) {
  const [one, two] = [pickRandom(SQUARES, roll), pickRandom(SQUARES, roll)];
  const remarks = [
    ...[`Better was ${one} or ${two}`, `The usual line is ${one} ${two}`, `Notes: ${one}?`, `// ${one} ${two}`],
    ...['Tiger opening f5 d6 c3 d3 c4', 'Opening: f5d6c3', 'Played on 2026-03-01, table 4', 'Event: Club "night"'],
  ];
  return pickRandom(remarks, roll);
}

const SIDES = [
  ['Black', 'White'],
  ['Schwarz', 'Weiß'],
  ['Noir', 'Blanc'],
  ['Negro', 'Blanco'],
  ['Zwart', 'Wit'],
  ['黒', '白'],
];

/** A game as a person types it, with remarks above, below and among its lines. */
function typed(game, roll) {
  const sides = pickRandom(SIDES, roll);
  const positions = positionsOf(game);
  const moves = roll(2) ? game.moves : game.moves.map((move) => move.toUpperCase());
  const inRows = (size) => moves.flatMap((_, index) => (index % size ? [] : [moves.slice(index, index + size)]));
  const lines = pickRandom(
    [
      () => [moves.join('')],
      () => [`${moves.join(' ')}   Otter line`],
      () => inRows(10).map((row) => row.join(', ')),
      () => inRows(2).map((row) => row.join(' ')),
      () => inRows(2).map((row, index) => `${index + 1}. ${row.join(' ')}${roll(9) ? '' : ' ; a good move'}`),
      () => moves.map((move, step) => `${step + 1}. ${sides[positions[step].turn === 'black' ? 0 : 1]} ${move}`),
      () => moves,
    ],
    roll,
  )();
  const body = lines
    .map((line) => (roll(30) ? line : `${line}\n${remark(roll)}`))
    .join(pickRandom(['\n', '\n\n'], roll));
  return [remark(roll), `${sides[0]}: ${game.black}`, `${sides[1]}: ${game.white}`, body, remark(roll)].join('\n');
}

const each = (write) => (games, roll) => games.map((game) => write(game, roll)).join('\n\n');

/** The forms that keep names. */
export const NAMED_FORMS = {
  pgn: each((game) => formatGame(game, 'pgn')),
  ggf: each((game) => formatGame(game, 'ggf')),
  sgf: each(sgf),
  quest: each(quest),
  egaroucid: each(egaroucid),
  csv,
  typed: each(typed),
};

export const NAMELESS_FORMS = { transcript: each(({ moves }) => moves.join('')), grid: each(grid), wthor: writeWthor };
