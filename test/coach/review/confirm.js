// Replays a reason's two lines by the plain rules, and checks what its words claim. It shares no code with the review.
import { mover, moves, nameOf, play, read } from '../../support/array-rules.js';

const ALL = Array.from({ length: 64 }, (_, index) => index);
const CORNERS = ['a1', 'h1', 'a8', 'h8'];
const AXES = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];
const indexOf = (square) => ALL.find((index) => nameOf(index) === square);
const place = (index) => [index % 8, Math.floor(index / 8)];
const touch = (one, other) => Math.max(...[0, 1].map((axis) => Math.abs(place(one)[axis] - place(other)[axis]))) === 1;
const isMiddle = (square) => place(indexOf(square)).every((each) => each >= 2 && each <= 5);

/** Each move with its side, the board after it, and who moves next. Throws on an illegal one. */
function replay(position, squares) {
  let { cells, side: next } = read(position);
  return squares.map((square) => {
    const side = next;
    if (!moves(cells, side).includes(indexOf(square))) throw new Error(`${square} is not legal in ${squares}`);
    cells = play(cells, side, indexOf(square));
    next = mover(cells, -side);
    return { square, side, cells, next, choices: next ? moves(cells, next).map(nameOf) : [] };
  });
}

/** The pieces that cannot flip: in each of its lines, one has no empty square, or the board's end or a safe piece beside it. */
function safeSquares(cells, side) {
  const isHeld = (index, [dx, dy], safe) => {
    const [x, y] = place(index);
    const line = ALL.filter((each) => (place(each)[0] - x) * dy === (place(each)[1] - y) * dx);
    const beside = line.filter((each) => touch(each, index));
    return line.every((each) => cells[each]) || beside.length < 2 || beside.some((each) => safe.includes(each));
  };
  const grow = (safe) => {
    const more = ALL.filter((index) => cells[index] === side && AXES.every((axis) => isHeld(index, axis, safe)));
    return more.length > safe.length ? grow(more) : safe;
  };
  return grow([]).map(nameOf);
}

const takes = (line, side, square) => line.some((move) => move.side === side && move.square === square);
const mayTake = (line, side, square) => line.some(({ next, choices }) => next === side && choices.includes(square));
const passes = (line, side) => line.some((move) => move.side === -side && move.next === -side);
const isGone = (line, side) => !line.at(-1).cells.includes(side);
const choicesOf = (side) => (move) => (move.next === side ? move.choices.length : NaN);
const safeCount = (side) => (move) => safeSquares(move.cells, side).length;
const exposedCount = (side) => (move) =>
  ALL.filter((one) => move.cells[one] === side && ALL.some((other) => !move.cells[other] && touch(one, other))).length;

/** Whether the figures are those of the lines, and the played line's is on the side of `sign`. */
const counted = ({ played, better, length, counts }, figure, sign) =>
  figure(played[length - 1]) === counts[0] &&
  figure(better[length - 1]) === counts[1] &&
  Math.sign(counts[0] - counts[1]) === sign;

const beside = ({ start, played, better, corner }) =>
  !start[indexOf(corner)] &&
  touch(indexOf(corner), indexOf(played[0].square)) &&
  !touch(indexOf(corner), indexOf(better[0].square));

function regionLost({ start, played, better, squares, me }) {
  const region = squares.map(indexOf);
  const isClosed = ALL.every((one) => start[one] || region.includes(one) || !region.some((other) => touch(one, other)));
  const lastIn = (line) => line.filter(({ square }) => squares.includes(square))[squares.length - 1]?.side;
  return isClosed && lastIn(played) === -me && lastIn(better) === me;
}

function edgeLost({ played, better, squares, length, me }) {
  const places = squares.map(indexOf).map(place);
  const isOneEdge = [0, 1].some((axis) => [0, 7].some((end) => places.every((each) => each[axis] === end)));
  const safe = safeSquares(played[length - 1].cells, -me);
  const isLost = (square) => safe.includes(square) && better.at(-1).cells[indexOf(square)] !== -me;
  return isOneEdge && squares.every(isLost);
}

const CLAIMS = {
  'wiped-out': ({ played, better, me }) => isGone(played, me) && !isGone(better, me),
  'wipe-out-missed': ({ played, better, me }) => isGone(better, -me) && !isGone(played, -me),
  'corner-missed': ({ played, better, corner, me }) => better[0].square === corner && !takes(played, me, corner),
  'corner-offered': ({ played, better, corner, me }) =>
    mayTake(played.slice(0, 1), -me, corner) && !mayTake(better, -me, corner),
  'corner-lost': ({ played, better, corner, me }) => takes(played, -me, corner) && !takes(better, -me, corner),
  'corner-forgone': ({ played, better, corner, me }) => takes(better, me, corner) && !takes(played, me, corner),
  'forced-pass': ({ played, better, me }) => passes(played, me) && !passes(better, me),
  'diagonal-to-corner': (facts) => beside(facts) && /[bg][27]/.test(facts.played[0].square),
  'edge-lost': edgeLost,
  'few-moves': (facts) => counted(facts, choicesOf(facts.me), -1),
  'safe-pieces-given': (facts) => counted(facts, safeCount(-facts.me), 1),
  'safe-pieces-missed': (facts) => counted(facts, safeCount(facts.me), -1),
  'region-lost': regionLost,
  'moves-given': (facts) => counted(facts, choicesOf(-facts.me), 1),
  'pieces-exposed': (facts) => counted(facts, exposedCount(facts.me), 1),
  'last-move-lost': ({ played, better, me }) =>
    !played.at(-1).next && !better.at(-1).next && played.at(-1).side === -me && better.at(-1).side === me,
  'beside-corner': beside,
  'centre-left': ({ played, better }) => !isMiddle(played[0].square) && isMiddle(better[0].square),
};

/** Whether the reason of one of the review's findings is true of its lines. */
export function confirms({ before, square, best, lines, reason }) {
  const position = String(before);
  const { cells: start, side: me } = read(position);
  const [played, better] = [lines.played, lines.better].map((line) =>
    replay(
      position,
      line.map((step) => step.square),
    ),
  );
  const corner = reason.squares?.find((each) => CORNERS.includes(each));
  if (played[0].square !== square || better[0].square !== best) return false;
  if (reason.code.includes('corner') && !corner) return false;
  return CLAIMS[reason.code]({ ...reason, start, me, played, better, corner });
}
