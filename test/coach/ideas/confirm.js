// Checks a reason, and all that Why says and draws of it, on a plain array of 64. It shares no code with the ideas.
import assert from 'node:assert/strict';
import { flips, mover, moves, nameOf, play, read } from '../../support/array-rules.js';

const ALL = Array.from({ length: 64 }, (_, index) => index);
const CORNERS = [0, 7, 56, 63];
const EDGES = [
  [0, 1],
  [56, 1],
  [0, 8],
  [7, 8],
].map(([first, step]) => ALL.slice(0, 8).map((offset) => first + offset * step));
const SIGHT = 6;
const MOST_WORDS = 25;

const indexOf = (square) => ALL.find((index) => nameOf(index) === square);
const distance = (one, other) => Math.max(Math.abs((one % 8) - (other % 8)), Math.abs((one >> 3) - (other >> 3)));
const around = (index) => ALL.filter((other) => distance(index, other) === 1);
const countOf = (cells, side) => cells.filter((cell) => cell === side).length;

/** Each move with its side, its flips, the board after it, and who moves next. Throws on an illegal one. */
function replay(position, squares) {
  let { cells, side: next } = read(position);
  return squares.map(indexOf).map((at) => {
    const [side, flipped] = [next, flips(cells, next, at)];
    assert.ok(flipped.length, `${nameOf(at)} is legal in ${squares}`);
    cells = play(cells, side, at);
    next = mover(cells, -side);
    return { at, side, flipped, cells, next };
  });
}

const replies = ({ cells, side }) => moves(cells, -side);
const exposed = ({ cells, flipped }) => flipped.filter((at) => around(at).some((beside) => !cells[beside]));
const passes = (line) => line.slice(0, SIGHT).some(({ side, next }) => side === -line[0].side && next === side);
const piecesLeft = (line) => countOf(line.slice(0, SIGHT).at(-1).cells, line[0].side);
const cornerTouched = (start, { at }) => CORNERS.find((corner) => !start[corner] && distance(corner, at) === 1);

function forces(cells, turn, side, targets, left) {
  const next = mover(cells, turn);
  if (!left || !next) return false;
  const works = (at) =>
    (next === side && targets.includes(at)) ||
    (left > 1 && forces(play(cells, next, at), -next, side, targets, left - 1));
  return moves(cells, next)[next === side ? 'some' : 'every'](works);
}

/** An edge piece is safe if its edge is full, or if its own colour joins it to a corner. */
const isSafeOnEdge = (cells, at) =>
  EDGES.filter((edge) => edge.includes(at)).some((edge) => {
    const runs = [edge.slice(0, edge.indexOf(at)), edge.slice(edge.indexOf(at))];
    return edge.every((each) => cells[each]) || runs.some((run) => run.every((each) => cells[each] === cells[at]));
  });

function edgeLost(line) {
  const [{ cells: first, side }, { cells: last }] = [line[0], line.slice(0, SIGHT).at(-1)];
  return ALL.filter((at) => first[at] === side && last[at] === -side && isSafeOnEdge(last, at));
}

/** The pieces that cannot flip: in each of its lines, one has no empty square, or the board's end or a safe piece beside it. */
function safePieces(cells, side, safe = []) {
  const isHeld = (at, [dx, dy]) => {
    const line = ALL.filter((each) => ((each % 8) - (at % 8)) * dy === ((each >> 3) - (at >> 3)) * dx);
    const beside = line.filter((each) => distance(each, at) === 1);
    return line.every((each) => cells[each]) || beside.length < 2 || beside.some((each) => safe.includes(each));
  };
  const axes = [0, 1, -1].map((dy) => [1, dy]).concat([[0, 1]]);
  const more = ALL.filter((at) => cells[at] === side && axes.every((axis) => isHeld(at, axis)));
  return more.length > safe.length ? safePieces(cells, side, more) : safe;
}

function region(cells, squares) {
  const more = ALL.filter((at) => !cells[at] && squares.some((each) => distance(each, at) <= 1));
  return more.length > squares.length ? region(cells, more) : squares;
}

function ending(line) {
  const { cells, next } = line.at(-1);
  assert.equal(next, 0, 'the line ends the game');
  return [countOf(cells, line[0].side), countOf(cells, -line[0].side)];
}

const nextToCorner =
  (pattern) =>
  ({ start, played, better }) => {
    const corner = cornerTouched(start, played[0]);
    assert.match(nameOf(played[0].at), pattern);
    assert.ok(corner !== undefined && cornerTouched(start, better[0]) === undefined);
    return [{ figure: 1, squares: [corner], ring: [corner] }, { figure: 0 }];
  };

/**
 * For each reason, asserts its row of the table in docs/review.md. It then gives what each panel must show: its figure,
 * the further squares and the count that its sentence names, and the squares of each kind of mark.
 */
const CHECKS = {
  'corner-missed'({ start, played, better: [{ at, cells, side }] }) {
    assert.ok(CORNERS.includes(at) && !CORNERS.includes(played[0].at));
    const safe = safePieces(cells, side).filter((each) => !safePieces(start, side).includes(each));
    const ring = safe.filter((each) => each !== at);
    return [
      { figure: 0, squares: [at], star: [at], arrow: [at] },
      { figure: 1, ring, count: safe.length },
    ];
  },
  'corner-offered'({ played, better, named }) {
    const [offered, otherwise] = [played, better].map(([move]) => replies(move).filter((at) => CORNERS.includes(at)));
    assert.ok(offered.includes(named) && !otherwise.length);
    return [
      { figure: offered.length, squares: [named], reply: offered, arrow: [named] },
      { figure: 0, reply: replies(better[0]) },
    ];
  },
  'corner-lost'({ played, better, named, shown }) {
    const other = -played[0].side;
    assert.ok(CORNERS.includes(named) && shown[0].length <= SIGHT);
    assert.deepEqual([shown[0].at(-1).at, shown[0].at(-1).side], [named, other]);
    assert.ok(forces(played[0].cells, other, other, [named], 5) && !forces(better[0].cells, other, other, CORNERS, 5));
    return [{ figure: 1, squares: [named], ring: [named] }, { figure: 0 }];
  },
  'diagonal-to-corner': nextToCorner(/[bg][27]/),
  'beside-corner': nextToCorner(/[ah][27]|[bg][18]/),
  'pieces-exposed'({ played: [move], better: [better], title }) {
    assert.ok(exposed(move).length >= exposed(better).length + 2);
    assert.equal(/flips/.test(title), move.flipped.length > better.flipped.length);
    const showsReplies = replies(move).length >= replies(better).length + 2;
    return [move, better].map((each) => ({
      figure: (showsReplies ? replies : exposed)(each).length,
      count: exposed(each).length,
      exposed: exposed(each),
      reply: showsReplies ? replies(each) : [],
    }));
  },
  'moves-given'({ played: [move], better: [better] }) {
    assert.ok(replies(move).length >= replies(better).length + 2);
    return [move, better].map(replies).map((reply) => ({ figure: reply.length, count: reply.length, reply }));
  },
  'forced-pass'({ played, better, shown }) {
    assert.ok(passes(played) && passes(shown[0]) && !passes(better));
    return [{ figure: 1 }, { figure: 0 }];
  },
  'wiped-out'({ played, better, shown }) {
    assert.ok(!piecesLeft(played) && piecesLeft(better));
    return shown.map((line) => ({ figure: piecesLeft(line) }));
  },
  'edge-lost'({ played, better, shown, sentences }) {
    assert.ok(edgeLost(played).length >= 2 && edgeLost(better).length < 2);
    const [lost, otherwise] = shown.map(edgeLost);
    assert.match(sentences[1], otherwise.length ? /only one/ : /no edge piece/);
    return [
      { figure: lost.length, count: lost.length, ring: lost },
      { figure: otherwise.length, ring: otherwise },
    ];
  },
  'region-lost'({ start, played, better }) {
    assert.ok(countOf(start, 0) <= 16);
    return [played, better].map((line, isBetter) => {
      const squares = region(start, [line[0].at]);
      const last = line.findLast(({ at }) => squares.includes(at));
      assert.deepEqual([squares.length % 2, last.side === line[0].side], [isBetter, !!isBetter]);
      return { figure: ending(line).join('–'), count: squares.length, region: ALL.filter((at) => !start[at]) };
    });
  },
  miscounted({ start, played, better, shown }) {
    assert.ok(countOf(start, 0) <= 8 && ending(played)[0] < ending(better)[0]);
    return shown.map(ending).map((count) => ({ figure: count.join('–'), count: count[0] }));
  },
};

const squaresIn = (text) => (text.match(/\b[a-h][1-8]\b/g) ?? []).map(indexOf);
const sorted = (squares) => [...new Set(squares)].sort((one, other) => one - other);

/** Throws unless the reason is true, and its explanation in English claims and draws just what is on the board. */
export function confirm(reason, explanation) {
  const position = String(reason.played[0].before);
  const replayed = (line) =>
    replay(
      position,
      line.map(({ square }) => square),
    );
  const lines = [reason.played, reason.better].map(replayed);
  const panels = [explanation.played, explanation.better];
  const shown = panels.map((panel) => replayed(panel.moves));
  const sentences = panels.map(({ sentence }) => sentence);
  const { title } = explanation;
  const named = squaresIn(sentences[0]).find((at) => at !== lines[0][0].at);
  const facts = { start: read(position).cells, played: lines[0], better: lines[1], shown, named, sentences, title };

  for (const [index, { figure, count, squares = [], ...marks }] of CHECKS[reason.code](facts).entries()) {
    const [panel, sentence, line] = [panels[index], sentences[index], lines[index]];
    assert.deepEqual(shown[index], line.slice(0, shown[index].length), 'the moves shown begin the line');
    assert.equal(panel.figure, figure);
    assert.ok(squaresIn(sentence).every((at) => at === line[0].at || squares.includes(at)));
    // A count of 0 or 1 may be put in words.
    const numbers = (sentence.match(/\b\d+\b/g) ?? []).map(Number);
    assert.deepEqual(numbers, count > 1 || numbers.length ? [count] : [], sentence);
    if (count === 0) assert.match(sentence, /\bno\b/);
    assert.ok(`${title} ${sentence}`.split(' ').length <= MOST_WORDS, sentence);
    for (const shape of new Set([...Object.keys(marks), ...panel.marks.map((mark) => mark.shape)])) {
      const drawn = panel.marks.filter((mark) => mark.shape === shape).map((mark) => indexOf(mark.to ?? mark.square));
      assert.deepEqual(sorted(drawn), sorted(marks[shape] ?? []), `${shape} marks`);
    }
    const { cells, next } = shown[index].at(-1) ?? { cells: facts.start, next: line[0].side };
    for (const { square, to } of panel.marks.filter(({ shape }) => shape === 'arrow')) {
      const [from, end] = [square, to].map(indexOf);
      const step = (end - from) / distance(from, end);
      assert.ok(cells[from] === next && flips(cells, next, end).includes(from + step), 'an arrow lies along flips');
    }
  }
}
