import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { SITE_TEXTS } from '../../demo/texts/en.js';
import { TRANSLATIONS } from '../../demo/texts/index.js';
import { PLAYER_TEXTS } from '../../src/i18n/en/players.js';
import { findLocale } from '../../src/i18n/locales.js';
import { createTranslator } from '../../src/i18n/translator.js';

const ROOT = new URL('../../', import.meta.url);
const LANGUAGES = readdirSync(new URL('src/i18n', ROOT)).filter((name) => !name.includes('.') && name !== 'en');
const IN_ENGLISH = { de: /Englisch/, es: /inglés/, fr: /anglais/, ja: /英語/, nl: /Engels/ };

const placeholdersIn = (text) => new Set(JSON.stringify(text).match(/\{\w+\}/g));

for (const lang of LANGUAGES) {
  await import(`../../src/i18n/${lang}/index.js`);
  const [site, game] = [TRANSLATIONS[lang], findLocale(lang)];

  test(`${lang}: the site has every text, and the hosts' locale has none that only the site needs`, () => {
    for (const [key, english] of Object.entries(SITE_TEXTS)) {
      assert.deepEqual(placeholdersIn(site[key]), placeholdersIn(english), key);
    }
    assert.ok(!Object.values(game).includes(site.offline));
  });

  test(`${lang}: the site and the game use the same words`, () => {
    for (const key of ['title', 'arcade', 'gift']) assert.deepEqual(site[key], game[key]);
    assert.ok(game.guidebook.includes(site.guidebook));
  });

  test(`${lang}: the note on installing names the buttons that carry progress over`, () => {
    for (const key of ['backUp', 'restore']) assert.ok(site.installNote.includes(site[key]), key);
  });

  test(`${lang}: each link to a page in English says so`, () => {
    for (const words of [game.guidebook, site.guidebookNote, site.embed]) assert.match(words, IN_ENGLISH[lang]);
  });
}

test('every text that a page names exists, and takes no values', () => {
  const pages = readdirSync(new URL('demo', ROOT)).filter((name) => name.endsWith('.html'));
  const markup = pages.map((name) => readFileSync(new URL(`demo/${name}`, ROOT), 'utf8')).join('');
  const keys = [...markup.matchAll(/data-text="(\w+)"/g)].map(([, key]) => key);
  assert.ok(keys.includes('arcade'));
  for (const key of keys) assert.match(SITE_TEXTS[key], /^[^{]+$/, key);
});

test('the computer takes its article in a sentence, unless the host has given it a name', () => {
  const subject = (messages) =>
    createTranslator(PLAYER_TEXTS, () => ({ lang: 'fr', locale: findLocale('fr'), messages }))('computer.subject');
  assert.equal(subject(), 'L’ordinateur');
  assert.equal(subject({ computer: 'Robo' }), 'Robo');
  assert.equal(subject({ computer: 'Robot', 'computer.subject': 'Le robot' }), 'Le robot');
});
