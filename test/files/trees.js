// Random games with variations, comments, marks and awkward names, in the form in which the readers give them.
import { SQUARES } from '../../src/engine/notation.js';
import { Position } from '../../src/engine/position.js';
import { pickRandom } from '../../src/engine/random.js';
import { ANNOTATIONS } from '../../src/files/game.js';

export const AWKWARD = [
  ...['Ann [“Tiger”]', 'A "B" \\', 'C]W[a1', 'f3d6', 'Black: Ann', '1-0 * ; (', '山田（やまだ）', 'x”] [White “y'],
  ...[')(;B[fe]', '[Event "x"] e6', '2. c3 d3', '100% #1 // so', 'Zoë — d’Arc…', '<b>&amp;', '$2 !? --'],
];

function randomMark(roll) {
  const shape = pickRandom(['ring', 'arrow', 'label', 'reply', 'exposed', 'region'], roll);
  const from = roll(64);
  return {
    shape,
    square: SQUARES[from],
    ...(shape === 'arrow' && { to: SQUARES[(from + 1 + roll(63)) % 64] }),
    ...(shape === 'label' && { label: pickRandom(['X', '+12', 'a1', '角', '?'], roll) }),
    ...(!roll(3) && { colour: pickRandom([...'RYB'], roll) }),
  };
}

/** @param isVariation Its first move then has no variations: they would belong to the line around it. */
function randomLine(start, length, nesting, roll, isVariation) {
  const line = { moves: [] };
  const put = (field, value) => ((line[field] ??= {})[line.moves.length] = value);
  const addNotes = () => {
    if (!roll(4)) put('comments', pickRandom(AWKWARD, roll));
    if (!roll(6))
      put(
        'marks',
        Array.from({ length: 1 + roll(4) }, () => randomMark(roll)),
      );
  };
  addNotes();
  for (let position = start; position.turn && line.moves.length < length;) {
    const before = position;
    line.moves.push(pickRandom(before.legalMoves(), roll));
    position = before.play(line.moves.at(-1));
    addNotes();
    if (!roll(6)) put('annotations', pickRandom(ANNOTATIONS, roll));
    if (!nesting || roll(4) || (isVariation && line.moves.length === 1)) continue;
    put(
      'variations',
      Array.from({ length: 1 + roll(2) }, () => randomLine(before, 1 + roll(6), nesting - 1, roll, true)),
    );
  }
  return line;
}

/** It starts at the opening position, or so late that passes are likely. */
export function randomTree(length, roll) {
  let start = Position.start;
  for (let count = pickRandom([0, 0, 45 + roll(10)], roll); count-- && start.turn;) {
    const next = start.play(pickRandom(start.legalMoves(), roll));
    if (next.turn) start = next;
  }
  const details = ['black', 'white', 'event', 'place', 'date'].filter(() => roll(4));
  return {
    start,
    ...Object.fromEntries(details.map((name) => [name, pickRandom(AWKWARD, roll)])),
    ...randomLine(start, length, 3, roll),
  };
}

/** The moves of a line and of all its variations. */
export const countMoves = ({ moves, variations = {} }) =>
  Object.values(variations)
    .flat()
    .reduce((count, variation) => count + countMoves(variation), moves.length);
