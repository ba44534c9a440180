import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GAME_TEXTS } from '../../src/messages/game.js';
import { format } from '../../src/messages/text.js';
import { registry } from '../../src/registry.js';
import { assertTranslates, LANGUAGES } from '../support/languages.js';

for (const tag of LANGUAGES) {
  test(`${tag} has every text, each with the placeholders of the English one`, async () => {
    await import(`../../src/locales/${tag}.ts`);
    assertTranslates(registry().locales[tag], GAME_TEXTS);
  });
}

test('plurals and numbers follow the language', () => {
  const coins = (tag, count) => format(registry().locales[tag].coins, tag, { count });
  assert.deepEqual(
    [coins('fr', 0), coins('fr', 2), coins('de', 0), coins('de', 1), coins('de', 1230), coins('ja', 1)],
    ['0 pièce', '2 pièces', '0 Münzen', '1 Münze', '1.230 Münzen', 'コイン1枚'],
  );
  assert.equal(coins('es', 1_000_000), '1.000.000 monedas');
});
