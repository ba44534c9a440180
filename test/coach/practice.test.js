import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addDays } from '../../src/coach/calendar.ts';
import { dueExercises } from '../../src/coach/practice/exercises.ts';
import { dueMistakes, recordPracticeAttempt, scheduleMistakes } from '../../src/coach/practice/schedule.ts';
import { canonicalForm } from '../../src/coach/search/symmetry.ts';
import { Position } from '../../src/engine/position.ts';
import { storePluginEntries } from '../../src/match/round-edits.ts';
import { mergePluginEntries } from '../../src/storage/entries.ts';
import { Device } from '../match/device.js';
import { EXAMPLES } from './ideas/examples.js';

const DAY = '2026-06-15';

const mistakeOf = (code, more) => {
  const [position, played, better] = EXAMPLES[code];
  return { id: code, position, played, better, loss: 8, mode: 'easy', date: DAY, ...more };
};

function saveWith(...mistakes) {
  const { save } = new Device();
  storePluginEntries(save, scheduleMistakes(save, mistakes));
  return save;
}

/** The days after the game on which the one mistake is offered, if it is solved or missed each time as `tries` say. */
function daysOffered(tries) {
  const save = saveWith(mistakeOf('moves-given'));
  const days = [];
  for (let day = 0; day < 80; day++) {
    const [due] = dueMistakes(save, addDays(DAY, day));
    if (due)
      storePluginEntries(
        save,
        recordPracticeAttempt(save, due.id, tries[days.push(day) - 1] ?? true, addDays(DAY, day)),
      );
  }
  return days;
}

test('a mistake comes the next day, returns after 3, 7 and 21 days and retires, and once missed starts again', () => {
  assert.deepEqual(daysOffered([]), [1, 4, 11, 32]);
  assert.deepEqual(daysOffered([true, false]), [1, 4, 5, 8, 15, 36]);
});

test('the same try noted twice counts once, and the same position is kept once', () => {
  const save = saveWith(mistakeOf('moves-given'));
  storePluginEntries(save, recordPracticeAttempt(save, 'moves-given', true, '2026-06-16'));
  assert.deepEqual(recordPracticeAttempt(save, 'moves-given', true, '2026-06-16'), []);
  assert.deepEqual(scheduleMistakes(save, [mistakeOf('moves-given', { id: 'another game' })]), []);
});

test('every reason still holds on the turned board, which is another each time', () => {
  for (const code of Object.keys(EXAMPLES)) {
    const save = saveWith(mistakeOf(code));
    const boards = new Set([EXAMPLES[code][0]]);
    for (const day of [1, 2, 3].map((days) => addDays(DAY, days))) {
      const [{ reason }] = dueExercises(save, day);
      assert.equal(reason.code, code);
      assert.equal(canonicalForm(reason.played[0].before).text, canonicalForm(Position.parse(EXAMPLES[code][0])).text);
      boards.add(String(reason.played[0].before));
      storePluginEntries(save, recordPracticeAttempt(save, code, false, day));
    }
    assert.equal(boards.size, 4);
  }
});

test('a sitting has five at most, those under way first, and none that is damaged', () => {
  const damaged = [{ played: 'a1a1' }, { better: '' }, { position: 'x' }, { loss: 'many' }];
  const save = saveWith(
    ...damaged.map((fault, index) => mistakeOf('edge-lost', { id: `damaged ${index}`, loss: 60, ...fault })),
    ...Object.keys(EXAMPLES).map((code, index) => mistakeOf(code, { loss: 4 + index })),
  );
  const [first, ...others] = Object.keys(EXAMPLES);
  storePluginEntries(save, recordPracticeAttempt(save, first, false, '2026-06-16'));
  const sitting = dueExercises(save, '2026-09-01').map(({ mistake }) => mistake.id);
  assert.deepEqual(sitting, [first, ...others.toReversed().slice(0, 4)]);
});

test('a day’s practice ends after five, however many are due and however often it is opened', () => {
  const save = saveWith(...Object.keys(EXAMPLES).map((code) => mistakeOf(code)));
  const lengths = [];
  for (let due; (due = dueExercises(save, '2026-06-16')).length; lengths.push(due.length))
    storePluginEntries(save, recordPracticeAttempt(save, due[0].mistake.id, true, '2026-06-16'));
  assert.deepEqual(lengths, [5, 4, 3, 2, 1]);
  assert.deepEqual(dueMistakes(save, '2026-06-16'), []);
  assert.equal(dueExercises(save, '2026-06-17').length, 5);
});

test('a day’s mistake that repeats a reason comes after those with another', () => {
  const save = saveWith(mistakeOf('corner-missed', { loss: 30 }), mistakeOf('moves-given'));
  const [entry] = scheduleMistakes(new Device().save, [mistakeOf('corner-missed', { id: 'again', loss: 20 })]);
  storePluginEntries(save, [entry]);
  const ids = dueExercises(save, '2026-06-16').map(({ mistake }) => mistake.id);
  assert.deepEqual(ids, ['corner-missed', 'moves-given', 'again']);
});

test('the latest 100 are kept, and what was practised on one device is not offered again on another', () => {
  const mistakes = Array.from({ length: 105 }, (_, id) => mistakeOf('edge-lost', { id: `${id}`, position: `${id}` }));
  const phone = saveWith(...mistakes.slice(0, 5));
  storePluginEntries(phone, scheduleMistakes(phone, mistakes.slice(5)));
  const laptop = structuredClone(phone);
  const ids = (save) => dueMistakes(save, '2026-06-16').map(({ id }) => Number(id));
  assert.deepEqual([ids(phone).length, Math.min(...ids(phone))], [100, 5]);
  storePluginEntries(phone, recordPracticeAttempt(phone, '50', true, '2026-06-16'));
  const entries = mergePluginEntries(laptop.history.entries, phone.history.entries);
  assert.ok(!ids({ ...laptop, history: { ...laptop.history, entries } }).includes(50));
});
