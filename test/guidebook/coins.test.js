import assert from 'node:assert/strict';
import { test } from 'node:test';
import { EDITIONS } from '../../src/model/editions.js';
import { MODES } from '../../src/model/modes.js';
import { puzzlePrize } from '../../src/coach/daily/puzzle-log.js';
import { COACH_MODE_TABLE } from '../../src/coach/plugin.js';
import { DAILY_GIFT, STARTING_COINS } from '../../src/wallet/stored-wallet.js';
import { HTML, wordsOf } from './book.js';

const MARKED = /<\w+\s+data-coins="([^"]+)"\s*>(\d+)[^<]*<\/\w+\s*>/g;

test('every price, prize and gift is given, and is the game’s own', () => {
  const paid = (prize = {}, nameOf) =>
    Object.entries(prize).flatMap(([result, coins]) => (coins ? [[nameOf(result), coins]] : []));
  const prizes = Object.entries({ ...MODES, ...COACH_MODE_TABLE }).flatMap(([mode, { prize, prizePerLevel }]) => [
    ...paid(prize, (result) => `${mode}-${result}`),
    ...paid(prizePerLevel, (result) => `${mode}-${result}-level`),
  ]);
  const figures = [
    ['start', STARTING_COINS],
    ['gift', DAILY_GIFT],
    ['puzzle', puzzlePrize({})],
    ...Object.entries(EDITIONS.nook.prices),
    ...prizes,
  ];
  const printed = [...HTML.matchAll(MARKED)].map(([, name, amount]) => [name, Number(amount)]);
  assert.deepEqual(printed.sort(), figures.sort());
});

test('no amount escapes that check', () => {
  const unmarked = HTML.replace(MARKED, '');
  assert.doesNotMatch(wordsOf(unmarked), /\d coins?\b/);
  assert.doesNotMatch(wordsOf(/<section id="coins">.*?<\/section>/s.exec(unmarked)[0]), /\d/);
});
