// npm run course:positions: plays games, and prints the positions in which one theme alone decides.
// docs/course.md says how to make an exercise of one.
import { parseArgs } from 'node:util';
import {
  emptyCornerBeside,
  emptyRegionAround,
  isCorner,
  isOnEdge,
  piecesExposedBy,
  safePieces,
} from '../../src/coach/ideas/board.js';
import { legalRepliesTo } from '../../src/coach/ideas/lines.js';
import { Searcher } from '../../src/coach/search/searcher.js';
import { otherSide } from '../../src/engine/notation.js';
import { countEmpties, Position } from '../../src/engine/position.js';
import { seededRandomInt } from '../../src/engine/random.js';
import { playMoves } from '../../src/engine/replay.js';
import { kernelBytes } from '../build/kernel.mjs';
import { THEMES } from './themes.mjs';

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '3000' },
    seed: { type: 'string', default: '1' },
    each: { type: 'string', default: '10' },
    themes: { type: 'string', default: Object.keys(THEMES).join() },
  },
});
const { wasm, weights } = await kernelBytes();
const searcher = await Searcher.load(wasm, weights);

/** Estimates need a wider margin than the course's test asks for, so that new weights do not overturn them. */
const MARGINS = { exact: { right: 2, wrong: 4 }, estimated: { right: 1, wrong: 7 } };

/** What can be seen of a move. The slower facts are worked out only when a theme asks. */
function factsOf(position, square) {
  const [step] = playMoves(position, [square]);
  const { side, after, flipped } = step;
  const replies = legalRepliesTo(step);
  const count = position.count();
  return {
    step,
    lead: count[side] - count[otherSide(side)],
    flips: flipped.length,
    replies: replies.length,
    isCorner: isCorner(square),
    offersCorner: replies.some(isCorner),
    isBesideCorner: !!emptyCornerBeside(step),
    edgeFlips: flipped.filter(isOnEdge).length,
    get isCornerThreatened() {
      const passed = Position.parse(`${String(position).slice(0, 65)}${side === 'black' ? 'O' : 'X'}`);
      return passed.turn !== side && passed.legalMoves().some(isCorner);
    },
    get exposed() {
      return piecesExposedBy(step).length;
    },
    get region() {
      return emptyRegionAround(position, square).length;
    },
    get safeGained() {
      return isOnEdge(square) ? safePieces(after, side).length - safePieces(position, side).length : 0;
    },
    get edgeAtRisk() {
      return Math.max(0, ...replies.map((reply) => after.flips(reply).filter(isOnEdge).length));
    },
    get winsCorner() {
      return replies.length > 0 && replies.every((reply) => after.play(reply).legalMoves().some(isCorner));
    },
  };
}

const isWithin = (value, [least, most]) => value >= least && value <= most;

/** The moves that a theme asks for, if the position fits it. */
function rightMoves({ isRight, isFaulty = () => true, isTempting = () => true, isExample }, moves) {
  const right = moves.filter((move) => isRight(move, moves));
  if (!right.length || right.length > 2) return undefined;
  const wrong = moves.filter((move) => !right.includes(move));
  const fits = wrong.every((move) => isFaulty(move, right[0])) && wrong.some((move) => isTempting(move, right[0]));
  return fits || isExample ? right.map(({ step }) => step.square) : undefined;
}

function agrees(theme, scores, right, slack = 0) {
  const [best] = scores;
  if (theme.isExample) return best.score < -12;
  const margin = MARGINS[best.exact ? 'exact' : 'estimated'];
  return scores.every(({ move, score }) =>
    right.includes(move)
      ? best.score - score <= margin.right + slack && score > (theme.decides ? 0 : -6 - slack)
      : best.score - score >= margin.wrong - slack && (!theme.decides || score < 0),
  );
}

/** The side to move is X, as it is Ruby in a lesson. */
async function describe(position, moves, scores) {
  const cell = (square) => {
    if (position.at(square)) return position.at(square) === position.turn ? 'X' : 'O';
    return position.flips(square).length ? '*' : '.';
  };
  const rows = [...'12345678'].map((row) => `${row} ${[...'abcdefgh'].map((column) => cell(column + row)).join('')}`);
  for (const [index, { move, score }] of scores.entries()) {
    const { flips, exposed, replies, safeGained } = moves.find(({ step }) => step.square === move);
    const length = countEmpties(position) <= 8 ? 8 : 4;
    const line = await searcher.bestLine(String(position.play(move)), { depth: 8, length });
    rows[index] +=
      `  ${move} ${score.toFixed(0)} flips ${flips} exposes ${exposed} replies ${replies} safe ${safeGained}: ${line.join('')}`;
  }
  return rows.join('\n');
}

const wanted = new Map(values.themes.split(',').map((name) => [name, Number(values.each)]));

async function examine(position, game, foundInGame) {
  const [empties, legal] = [countEmpties(position), position.legalMoves()];
  let moves;
  for (const [name, left] of wanted) {
    const theme = THEMES[name];
    if (foundInGame.has(name) || !isWithin(empties, theme.empties) || !isWithin(legal.length, theme.moves)) continue;
    moves ??= legal.map((square) => factsOf(position, square));
    const right = rightMoves(theme, moves);
    if (!right || !agrees(theme, await searcher.scoreMoves(String(position), { depth: 4 }), right, 2)) continue;
    const scores = await searcher.scoreMoves(String(position));
    if (!agrees(theme, scores, right)) continue;
    console.log(`${name} ${game}\n${await describe(position, moves, scores)}\n`);
    foundInGame.add(name);
    if (left > 1) wanted.set(name, left - 1);
    else wanted.delete(name);
  }
}

/** A short search, with a casual move now and then that hands over no corner at once. */
async function chooseMove(position, roll) {
  const legal = position.legalMoves();
  const casual = legal[roll(legal.length)];
  const isCasual = countEmpties(position) > 54 || roll(5) === 0;
  if (isCasual && !legal.some(isCorner) && !position.play(casual).legalMoves().some(isCorner)) return casual;
  return (await searcher.analyse(String(position), { depth: 1 + roll(3) })).move;
}

for (let number = 0; number < Number(values.games) && wanted.size; number++) {
  const roll = seededRandomInt(Number(values.seed), number);
  const foundInGame = new Set();
  for (let position = Position.start, game = ''; position.turn;) {
    await examine(position, game, foundInGame);
    const move = game ? await chooseMove(position, roll) : 'f5';
    [position, game] = [position.play(move), game + move];
  }
}
