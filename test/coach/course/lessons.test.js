// Holds the lessons' positions and words against the rules, the coach and each other.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { kernelBytes } from '../../../scripts/build/kernel.mjs';
import { LESSON_IDS } from '../../../src/coach/course/chapters.ts';
import { createExerciseJudge, solutionLines, wrongMoveConsequence } from '../../../src/coach/course/judge.ts';
import { isExercise, placeholderValues, playStepMoves, stepStartPosition } from '../../../src/coach/course/lesson.ts';
import { LESSONS } from '../../../src/coach/course/lessons/index.ts';
import { ENGLISH } from '../../../src/coach/course/texts/en.ts';
import { loadCourseTexts } from '../../../src/coach/course/texts/index.ts';
import { courseStepTitle } from '../../../src/coach/course/words.ts';
import { IDEA_IDS, IDEAS } from '../../../src/coach/ideas/index.ts';
import { Searcher } from '../../../src/coach/search/searcher.ts';
import { playMoves } from '../../../src/engine/replay.ts';
import { IDEA_TEXTS } from '../../../src/i18n/en/ideas.ts';
import { findLocale } from '../../../src/i18n/locales.ts';
import { formatText } from '../../../src/i18n/text.ts';
import { createTranslator } from '../../../src/i18n/translator.ts';
import { MoveTreeCursor } from '../../../src/study/cursor.ts';
import { PuzzleAttempt } from '../../../src/study/puzzle.ts';
import { LANGUAGES } from '../../support/languages.js';

const STEPS = LESSON_IDS.flatMap((id) =>
  Object.entries(LESSONS[id]).map(([name, step]) => ({ id, name, step, place: `${id}.${name}` })),
);
const EXERCISES = STEPS.filter(({ step }) => isExercise(step));
/** Their exercises say what they ask for, which need not be the best move. */
const EXEMPT = ['rules', 'openings'];

const rightMoves = (step) => solutionLines(step).map(([{ square }]) => square);
const wrongMoves = (step) =>
  stepStartPosition(step)
    .legalMoves()
    .filter((move) => !rightMoves(step).includes(move));

/** Every text that a step can show, filled in, with the names of its marks. */
function shownIn({ id, name, step }, { lang, lessons, answers, marks }) {
  const [title, text, praise] = lessons[id][name];
  const namesOf = (drawings = [], line = []) => {
    const scene = { position: line.at(-1)?.after ?? stepStartPosition(step), move: line.at(-1) };
    return drawings.flatMap((drawing) => drawing(scene, (mark) => marks[mark])).flatMap((mark) => mark.name ?? []);
  };
  if (!isExercise(step)) {
    const line = playStepMoves(step, step.line);
    return [title, formatText(text, lang, placeholderValues(line)), ...namesOf(step.marks, line)];
  }
  const praises = solutionLines(step).flatMap((line) => [
    formatText(praise, lang, placeholderValues(line)),
    ...namesOf(step.marks, line),
  ]);
  const corrections = wrongMoves(step).flatMap((square) => {
    const { name: answer, values, line: rest = [], marks: drawings } = wrongMoveConsequence(step, square);
    const line = playMoves(stepStartPosition(step), [square, ...rest]);
    return [formatText(answers[answer], lang, { ...placeholderValues(line), ...values }), ...namesOf(drawings, line)];
  });
  return [title, text, ...namesOf(step.clues), ...praises, ...corrections];
}

test('each lesson has two or three examples of two sentences at most, and four exercises or more', () => {
  assert.equal(LESSON_IDS.length, 12);
  for (const id of LESSON_IDS) {
    const examples = Object.keys(LESSONS[id]).filter((name) => !isExercise(LESSONS[id][name]));
    assert.ok([2, 3].includes(examples.length) && Object.keys(LESSONS[id]).length - examples.length >= 4, id);
    assert.deepEqual(Object.keys(ENGLISH.lessons[id]), [...Object.keys(LESSONS[id]), 'remember']);
    for (const name of examples) assert.ok(ENGLISH.lessons[id][name][1].match(/[.?!]/g).length <= 2, `${id}.${name}`);
  }
});

test('each move accepted is within two pieces of the best, and each one refused loses four or more', async () => {
  const { wasm, weights } = await kernelBytes();
  const searcher = await Searcher.load(wasm, weights);
  const faults = [];
  for (const { step, place } of EXERCISES.filter(({ id }) => !EXEMPT.includes(id))) {
    const scores = await searcher.scoreMoves(String(stepStartPosition(step)));
    for (const { move, score } of scores) {
      const loss = scores[0].score - score;
      if (rightMoves(step).includes(move) ? loss > 2 : loss < 4) faults.push(`${place}: ${move} loses ${loss}`);
    }
  }
  assert.deepEqual(faults, []);
});

test('every exercise answers each wrong move, takes it back, and is solved by Show me', async () => {
  for (const { step, place } of EXERCISES) {
    const start = MoveTreeCursor.open({ start: stepStartPosition(step), moves: [] });
    const puzzle = new PuzzleAttempt(start, createExerciseJudge(step), { onEvent() {}, pause: async () => {} });
    assert.ok(start.position.turn === 'black' && wrongMoves(step).length, place);
    for (const square of wrongMoves(step)) {
      assert.ok(wrongMoveConsequence(step, square), `${place}: ${square}`);
      assert.deepEqual([await puzzle.attempt(square), puzzle.cursor], [false, start]);
    }
    await puzzle.showMe();
    assert.ok((await puzzle.attempt(puzzle.hint)) && puzzle.isSolved, place);
  }
});

test('a result that the words give is the end of the game, and each side has played its best to get there', async () => {
  const { wasm, weights } = await kernelBytes();
  const searcher = await Searcher.load(wasm, weights);
  for (const { id, name, step, place } of STEPS) {
    const words = ENGLISH.lessons[id][name].at(-1);
    if (!words.includes('{own}')) continue;
    for (const line of isExercise(step) ? solutionLines(step) : [playStepMoves(step, step.line)]) {
      const { own, other } = placeholderValues(line);
      const scores = await searcher.scoreMoves(String(line[0].before));
      assert.equal(line.at(-1).after.turn, null, place);
      assert.equal(own - other, scores.find(({ move }) => move === line[0].square).score, place);
      assert.match(words, own > other ? /win \{own\}/ : /lose \{own\}/, place);
    }
  }
});

test('where the words promise a corner whatever the reply, every reply allows one', () => {
  for (const step of [LESSONS.edges.findWedge, LESSONS.edges.secondWedge, LESSONS['few-replies'].squeeze]) {
    const { after } = solutionLines(step)[0][0];
    for (const reply of after.legalMoves()) assert.match(after.play(reply).legalMoves().join(), /[ah][18]/);
  }
});

/** Each term, and the step whose text explains it. */
const TERMS = [
  [/\btrap|\bflip/i, 'rules.trap'],
  [/\bdots?\b/i, 'rules.firstFlip'],
  [/\bpass/i, 'rules.pass'],
  [/\bcorner/i, 'take-corners.corner'],
  [/\bsafe|\bedge/i, 'take-corners.safe'],
  [/\brisk/i, 'guard-corners.neighbours'],
  [/\brepl(y|ies|ied)/i, 'guard-corners.diagonal'],
  [/\bexpose/i, 'quiet-moves.loud'],
  [/\bquiet|\b(in|out)side\b/i, 'quiet-moves.quiet'],
  [/\bwedge/i, 'edges.wedge'],
  [/\bregion/i, 'last-move.regions'],
  [/\bopening/i, 'openings.three'],
  [/\bTiger/, 'openings.centre'],
];

test('no term is used before the step that introduces it, and none that is never introduced', () => {
  const texts = STEPS.map((each) => {
    const isLast = Object.keys(LESSONS[each.id]).at(-1) === each.name;
    return [...shownIn(each, ENGLISH), isLast ? ENGLISH.lessons[each.id].remember : ''].join(' ');
  });
  for (const [term, place] of TERMS) {
    const { id, name } = STEPS[texts.findIndex((text) => term.test(text))];
    assert.equal(`${id}.${name}`, place, String(term));
    assert.match(ENGLISH.lessons[id][name][1], term);
  }
  assert.doesNotMatch(texts.join(' '), /mobility|parity|frontier|stable|tempo|[XC]-square|\bdiscs?\b/i);
});

const shapeOf = (words) =>
  typeof words === 'string' || words.other
    ? [...new Set((words.other ?? words).match(/\{\w+\}|(?<![a-z])[a-h][1-8]/g))].sort().join()
    : Object.fromEntries(Object.entries(words).map(([key, value]) => [key, shapeOf(value)]));

for (const lang of ['en', ...LANGUAGES]) {
  test(`${lang}: every step has its words, with the squares and figures of the English, and each idea its lesson`, async () => {
    const words = await loadCourseTexts(`${lang}-XX`);
    assert.equal(words.lang, lang);
    assert.deepEqual(shapeOf(words), shapeOf(ENGLISH));
    for (const step of STEPS) for (const text of shownIn(step, words)) assert.match(text, /^[^{}]+$/, step.place);

    if (lang !== 'en') await import(`../../../src/i18n/${lang}/index.ts`);
    const translate = (english) => createTranslator(english, () => ({ lang, locale: findLocale(lang) }));
    for (const lesson of IDEA_IDS)
      assert.equal(courseStepTitle({ lesson }, { translate }), translate(IDEA_TEXTS)(`${IDEAS[lesson].textKey}Name`));
  });
}

test('a language that the course does not have gets English', async () => {
  assert.equal(await loadCourseTexts('pt-BR'), ENGLISH);
});
