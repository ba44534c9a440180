import { readFileSync } from 'node:fs';
import { positionAfter } from '../../src/model/round.js';

export const HTML = readFileSync(new URL('../../guidebook/index.html', import.meta.url), 'utf8');

/** The words of some markup, on one line. */
export const wordsOf = (markup) =>
  markup
    .replace(/<[^>]*>/g, '')
    .replace(/\s+/g, ' ')
    .trim();

/** Every diagram and exercise, in the book's order. Reading one replays its moves, so an illegal move throws. */
export const FIGURES = HTML.match(/<figure.*?<\/figure>/gs).map((markup) => {
  const attribute = (name) => new RegExp(`\\s${name}="([^"]*)"`).exec(markup)?.[1];
  const moves = attribute('data-moves');
  return {
    id: attribute('id'),
    goal: attribute('data-goal'),
    star: attribute('data-star'),
    caption: wordsOf(/<figcaption.*<\/figcaption>/s.exec(markup)[0]),
    moves,
    last: moves.slice(-2),
    before: positionAfter(moves.slice(0, -2)),
    position: positionAfter(moves),
  };
});

const ANSWERS = /<ol class="answers">.*?<\/ol>/s
  .exec(HTML)[0]
  .match(/<li>.*?<\/li>/gs)
  .map(wordsOf);

/** Each exercise, with its entry at the back of the book and the square which that names. */
export const EXERCISES = FIGURES.filter(({ goal }) => goal).map((figure, index) => ({
  ...figure,
  answer: ANSWERS[index],
  solution: ANSWERS[index].slice(0, 2),
}));

/** The last exercise is a `<reversi-puzzle>`, which finds its goal by itself. */
export const PUZZLE = { ...FIGURES.findLast(({ id }) => id.startsWith('exercise')), answer: ANSWERS.at(-1) };

/** The squares that a text names, in its order. */
export const squaresIn = (text) => text.match(/\b[a-h][1-8]\b/g) ?? [];

/** The numbers that a text gives in digits, in its order. */
export const numbersIn = (text) => (text.match(/\b\d+\b/g) ?? []).map(Number);
