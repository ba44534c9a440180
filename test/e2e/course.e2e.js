// The course in the built game: by touch, by keys and ear, and offline.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LESSONS } from '../../src/coach/course/lessons/index.js';
import { axeFaults } from '../support/axe.js';
import { host, newPage, serveDuring, SMALL_PHONE } from '../support/browser.js';
import { SITE } from '../support/e2e.js';
import { button, gameShows, nook, sees, showsCoins, timesSpoken } from '../support/game-page.js';

const COACH = '<script type="module" src="reversi-coach.js"></script>';
const cell = (page, square) => page.getByRole('gridcell', { name: new RegExp(`^${square},`) });
const spoken = (page) => page.evaluate(() => window.game.shadowRoot.querySelector('[aria-live]').textContent);
const lessonButton = (page, name) => button(page.locator('reversi-coach-lesson'), name);

async function withCoach(t) {
  const page = await host(t, COACH + nook('coach'), { viewport: SMALL_PHONE });
  await page.evaluate(() => {
    window.reports = [];
    addEventListener('reversi-progress', ({ detail }) => window.reports.push(detail));
  });
  return page;
}

/** Presses Tab until the focused element's words begin so. */
async function tabTo(page, words) {
  for (let presses = 0; presses < 14; presses++) {
    await page.keyboard.press('Tab');
    const focused = await page.evaluate(() => {
      let element = document.activeElement;
      while (element.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
      return `${element.localName} ${element.textContent.trim()}`;
    });
    if (focused.startsWith(words)) return;
  }
  assert.fail(`Tab does not reach ${words}`);
}

test('a newcomer goes from the menu through a wrong try to the first lesson’s end, and is paid once', async (t) => {
  const page = await withCoach(t);
  await page.getByRole('button', { name: /^Learn.*New here/ }).click();
  await page.getByRole('button', { name: /^Lesson 1.*How to play/ }).click();
  await timesSpoken(page, 'Step 1 of 7');
  assert.match(await spoken(page), /^Step 1 of 7/, 'the title has focus, and is not said as well');
  for (const title of ['You are Ruby', 'Trap and flip']) {
    await sees(page, title);
    await lessonButton(page, 'Next').press('Enter');
  }
  await timesSpoken(page, 'Step 3 of 7');
  assert.match(await spoken(page), /^Step 3 of 7/, 'nothing is left of the steps before');
  await cell(page, 'h1').click();
  await sees(page, 'Not h1: play on a dot');
  await cell(page, 'c3').click();
  await sees(page, /d5 stays blue/);
  assert.deepEqual(await axeFaults(page, 'reversi-game'), []);
  await lessonButton(page, 'Try again').click();
  await cell(page, 'c6').click();
  await sees(page, 'Yes, c6');
  for (const [index, step] of Object.values(LESSONS.rules).slice(3).entries()) {
    await lessonButton(page, 'Next').press('Enter');
    await page
      .getByText(`Step ${index + 4} of 7`)
      .first()
      .waitFor();
    if (step.right) await lessonButton(page, 'Show me').press('Enter');
  }
  await lessonButton(page, 'Next').press('Enter');
  await timesSpoken(page, '+5 coins');
  assert.deepEqual(await page.evaluate(() => [window.reports, window.game.progress.lessons]), [
    [{ kind: 'lesson', id: 'rules', mistakes: 1, shown: true }],
    ['rules'],
  ]);
  await page.getByRole('button', { name: /^Lesson 2.*Corners/ }).press('Enter');
  await sees(page, 'Corners never flip');
  await page.evaluate(() => window.game.back());
  await page.getByRole('button', { name: /^How to play.*Done/ }).waitFor();
  assert.deepEqual(await axeFaults(page, 'reversi-game'), []);
  await showsCoins(page, 35);
  assert.equal(await page.evaluate(() => window.game.showLesson('castling')), false);
  await button(page, 'Beat Easy').click();
  await gameShows(page, { screen: 'round', mode: 'easy' });
});

for (const [id, number] of [
  ['guard-corners', 3],
  ['quiet-moves', 5],
  ['last-move', 9],
]) {
  test(`${id} is finished by keys, trying only the moves that are spoken`, async (t) => {
    const page = await withCoach(t);
    let heard = 0;
    /** The next thing said that matches. */
    async function hear(pattern) {
      const found = await page.waitForFunction(
        ([source, from]) => {
          const index = window.heardFromGame.findIndex((words, at) => at >= from && new RegExp(source).test(words));
          return index >= 0 && [index, window.heardFromGame[index]];
        },
        [pattern.source, heard],
      );
      const [index, words] = await found.jsonValue();
      heard = index + 1;
      return words;
    }
    await page.evaluate((lesson) => window.game.showLesson(lesson), id);
    for (;;) {
      const words = await hear(/Step \d of|Lesson \d+ done/);
      if (words.includes(`Lesson ${number} done`)) break;
      const moves = /Legal moves: (.*)\./.exec(words)?.[1].split(', ') ?? [];
      if (moves.length) await tabTo(page, 'td');
      for (const square of moves) {
        for (const key of [...square, 'Enter']) await page.keyboard.press(key);
        if ((await hear(new RegExp(`(Yes,|Not) ${square}\\.`))).includes('Choose Next')) break;
        await page.keyboard.press('Enter');
        await hear(/taken back/);
      }
      await tabTo(page, 'button Next');
      await page.keyboard.press('Enter');
    }
    await page.waitForFunction(() => window.reports.length);
    const [{ mistakes, ...report }] = await page.evaluate(() => window.reports);
    assert.deepEqual([report, mistakes > 0], [{ kind: 'lesson', id, shown: false }, true]);
  });
}

test('a lesson is first opened offline, in the visitor’s language, and a reload keeps its step', async (t) => {
  const [page, server] = await Promise.all([newPage(t, { locale: 'de' }), serveDuring(t, SITE)]);
  await page.goto(`${server.url}nook.html`);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await server.close();
  await page.goto(`${server.url}nook.html?screen=lesson&lesson=take-corners`);
  for (const [index, step] of Object.values(LESSONS['take-corners']).entries()) {
    await page
      .getByText(`Schritt ${index + 1} von 6`)
      .first()
      .waitFor();
    if (index === 2) {
      await page.waitForFunction(() => history.state.screens.at(-1).state.step === 2);
      await page.reload();
      await sees(page, 'Nimm die Ecke');
    }
    if (step.right) await cell(page, step.right[0]).click();
    await lessonButton(page, 'Weiter').press('Enter');
  }
  await sees(page, 'Lektion 2 geschafft');
  await page.getByRole('img', { name: '+5 Münzen' }).waitFor();
});
