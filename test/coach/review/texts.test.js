import assert from 'node:assert/strict';
import { test } from 'node:test';
import { TRANSLATIONS } from '../../../src/coach/review/texts.js';
import { GAME_TEXTS } from '../../../src/messages/game.js';
import { REVIEW_TEXTS } from '../../../src/messages/review.js';
import { assertTranslates, LANGUAGES } from '../../support/languages.js';

for (const tag of LANGUAGES) {
  test(`the review has every text in ${tag}`, () => assertTranslates(TRANSLATIONS[tag], REVIEW_TEXTS));
}

test('no text of the review has the key of one of the game’s', () => {
  assert.deepEqual(
    Object.keys(REVIEW_TEXTS).filter((key) => key in GAME_TEXTS),
    [],
  );
});
