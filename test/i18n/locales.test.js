import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { ENGLISH } from '../../src/i18n/en/index.js';
import { findLocale, registerLocale } from '../../src/i18n/locales.js';
import { formatText } from '../../src/i18n/text.js';
import { createTranslator, languageOf } from '../../src/i18n/translator.js';
import { assertTranslates, LANGUAGES } from '../support/languages.js';

for (const tag of LANGUAGES) {
  test(`${tag} has every text, each with the placeholders of the English one`, async () => {
    await import(`../../src/i18n/${tag}/index.ts`);
    assertTranslates(findLocale(tag), ENGLISH);
  });
}

test('each key is in one file of texts, and each file is in the index', async () => {
  const files = readdirSync(new URL('../../src/i18n/en', import.meta.url)).filter((file) => file !== 'index.ts');
  const modules = await Promise.all(files.map((file) => import(`../../src/i18n/en/${file}`)));
  const keys = modules.flatMap((module) => Object.values(module).flatMap(Object.keys));
  assert.deepEqual(keys.sort(), Object.keys(ENGLISH).sort());
});

test('plurals and numbers follow the language', () => {
  const coins = (tag, count) => formatText(findLocale(tag).coins, tag, { count });
  assert.deepEqual(
    [coins('fr', 0), coins('fr', 2), coins('de', 0), coins('de', 1), coins('de', 1230), coins('ja', 1)],
    ['0 pièce', '2 pièces', '0 Münzen', '1 Münze', '1.230 Münzen', 'コイン1枚'],
  );
  assert.equal(coins('es', 1_000_000), '1.000.000 monedas');
});

test('a regional locale matches its own tag in any case, and a language matches all its regions', () => {
  registerLocale('pt-BR', { title: 'Brasil' });
  assert.deepEqual(
    ['pt-BR', 'pt-br', 'pt-BR-u-nu-latn', 'pt-PT', 'pt'].map((tag) => findLocale(tag)?.title),
    ['Brasil', 'Brasil', 'Brasil', undefined, undefined],
  );
  assert.equal(findLocale('fr-CA'), findLocale('fr'));
});

test('texts are labelled with the language that most of them are in', () => {
  const english = { a: 'A', b: 'B', c: 'C' };
  const labelWith = (messages) => languageOf(english, { lang: 'ar', messages });
  assert.deepEqual([undefined, { a: 'أ' }, { a: 'أ', b: 'ب' }].map(labelWith), ['en', 'en', 'ar']);
});

test('a replaced text takes the plural forms of the page’s language, even among English ones', () => {
  const text = createTranslator(ENGLISH, () => ({ lang: 'ar', messages: { coins: { two: 'قطعتان', other: 'قطع' } } }));
  assert.deepEqual([text('coins', { count: 2 }), text('undo')], ['قطعتان', 'Undo']);
});

test('a number is written as its language does', () => {
  const coins = (lang) =>
    createTranslator({ coins: '{count}' }, () => ({ lang, locale: { coins: '{count}' } }))('coins', { count: 1000 });
  assert.deepEqual(['en', 'de', 'ar-EG'].map(coins), ['1,000', '1.000', '١٬٠٠٠']);
});
