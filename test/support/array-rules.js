// The rules and the evaluations, stated plainly on an array of 64 and sharing no code with the engine. A cell is 1 for
// black, -1 for white or 0, and so is a side.

const DIRECTIONS = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => ({ dx, dy }))).filter(({ dx, dy }) => dx || dy);
const ALL = Array.from({ length: 64 }, (_, index) => index);

/** For each square, the squares in each direction, nearest first. */
const LINES = ALL.map((index) =>
  DIRECTIONS.map(({ dx, dy }) => {
    const line = [];
    for (let x = (index % 8) + dx, y = (index >> 3) + dy; x >= 0 && x < 8 && y >= 0 && y < 8; x += dx, y += dy) {
      line.push(y * 8 + x);
    }
    return line;
  }).filter((line) => line.length),
);

const CORNERS = [
  { corner: 0, diagonal: 9, edges: [1, 8] },
  { corner: 7, diagonal: 14, edges: [6, 15] },
  { corner: 56, diagonal: 49, edges: [48, 57] },
  { corner: 63, diagonal: 54, edges: [55, 62] },
];

export const WIN = 10_000;

export const nameOf = (index) => 'abcdefgh'[index % 8] + (Math.floor(index / 8) + 1);

export const read = (text) => ({
  cells: [...text.slice(0, 64)].map((mark) => 'O-X'.indexOf(mark) - 1),
  side: 'O-X'.indexOf(text[65]) - 1,
});

export const write = (cells, side) => `${cells.map((cell) => 'O-X'[cell + 1]).join('')} ${'O-X'[side + 1]}`;

function enclosed(cells, side, line) {
  let length = 0;
  while (length < line.length && cells[line[length]] === -side) length++;
  return length < line.length && cells[line[length]] === side ? length : 0;
}

export function flips(cells, side, index) {
  const turned = [];
  if (cells[index]) return turned;
  for (const line of LINES[index]) {
    for (let step = enclosed(cells, side, line); step > 0; step--) turned.push(line[step - 1]);
  }
  return turned;
}

export const moves = (cells, side) =>
  ALL.filter((index) => !cells[index] && LINES[index].some((line) => enclosed(cells, side, line)));

export function play(cells, side, index) {
  const next = cells.slice();
  for (const square of flips(cells, side, index)) next[square] = side;
  next[index] = side;
  return next;
}

/** Who really moves when it is `side`'s turn: 0 if nobody can. */
export const mover = (cells, side) => [side, -side].find((each) => moves(cells, each).length) ?? 0;

const sum = (cells, squares) => squares.reduce((total, index) => total + cells[index], 0);

export function finalScore(cells, side) {
  const margin = side * sum(cells, ALL);
  return Math.sign(margin) * WIN + margin;
}

export const evaluateByPieces = (cells, side) => side * (sum(cells, ALL) + 8 * sum(cells, [0, 7, 56, 63]));

export function evaluateByMobility(cells, side) {
  let score = 10 * (moves(cells, 1).length - moves(cells, -1).length);
  for (const { corner, diagonal, edges } of CORNERS) {
    score += cells[corner] ? 80 * cells[corner] : -50 * cells[diagonal] - 15 * sum(cells, edges);
  }
  return side * score;
}

function anchored(cells) {
  const squares = [];
  for (const { corner, edges } of CORNERS) {
    if (!cells[corner]) continue;
    for (const neighbour of edges) {
      for (let step = 0, index = corner; step < 8 && cells[index] === cells[corner]; step++) {
        if (!squares.includes(index)) squares.push(index);
        index += neighbour - corner;
      }
    }
  }
  return squares;
}

export function evaluateByStructure(cells, side) {
  const frontier = ALL.filter((index) => cells[index] && LINES[index].some((line) => !cells[line[0]]));
  return evaluateByMobility(cells, side) + side * (15 * sum(cells, anchored(cells)) - 7 * sum(cells, frontier));
}
