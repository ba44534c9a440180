// dist/reversi-article.js on a club's page.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { ENDING, TIGER, WHOLE_GAME } from '../support/article.js';
import { host, HOST_URL, newPage, SMALL_PHONE, visit } from '../support/browser.js';
import { documentOf } from '../support/host-page.js';
import { LANGUAGES } from '../support/languages.js';
import { ON_BOARD, newPlayer } from '../support/player.js';
import { guide, snippetsOf } from '../support/snippets.js';

const SCRIPT = '<script type="module" src="reversi-article.js"></script>';
const REPLAY = `<reversi-replay>${TIGER}</reversi-replay>`;
const PUZZLE = `<reversi-puzzle position="${ENDING}">An ending.</reversi-puzzle>`;

const complete = (page) =>
  page
    .locator('reversi-replay, reversi-puzzle')
    .evaluateAll((tags) => Promise.all(tags.map((tag) => tag.updateComplete)));

test('thirty tags work beside the game in either order, under the strict policy, and store nothing', async (t) => {
  const policy = guide('A strict content security policy').find((code) => code.startsWith('Content-Security-Policy'));
  const headers = Object.fromEntries([policy.trim().split(': ')]);
  const game = '<script type="module" src="reversi.js"></script>';
  const tags = `<reversi-board marks="b2:X g7"></reversi-board>${REPLAY}${PUZZLE}`;
  const arcade = '<reversi-game edition="arcade" worker-url="reversi-worker.js"></reversi-game>';
  const page = await newPage(t);
  for (const body of [SCRIPT + tags.repeat(10), SCRIPT + game + tags + arcade, game + SCRIPT + tags + arcade]) {
    await page.route('**/club.html', (route) =>
      route.fulfill({ contentType: 'text/html', headers, body: documentOf(body) }),
    );
    await page.goto(`${HOST_URL}club.html`);
    await page.getByRole('button', { name: 'Next' }).last().click();
    const outcome = await page.evaluate(async () => ({
      step: [...document.querySelectorAll('reversi-replay')].at(-1).step,
      verdicts: [
        ...new Set(await Promise.all([...document.querySelectorAll('reversi-puzzle')].map((tag) => tag.attempt('b1')))),
      ],
      played: (await window.game?.play('f5')) ?? 'no game',
      faults: [...window.seen.violations, ...window.seen.errors],
    }));
    assert.deepEqual(outcome, { step: 1, verdicts: [true], played: body.includes(arcade) || 'no game', faults: [] });
    if (!body.includes(arcade))
      assert.deepEqual(await page.evaluate(async () => [localStorage.length, await indexedDB.databases()]), [0, []]);
  }
});

test('a replay is stepped and a puzzle solved by keys, from speech alone', async (t) => {
  const player = await newPlayer(t, SCRIPT + REPLAY + PUZZLE);
  await complete(player.page);
  assert.deepEqual(await player.names('group'), ['Home against Away', 'Black to move and win']);

  await player.tabTo(/^Next$/);
  await player.press('Enter', 'ArrowRight', 'ArrowRight');
  await player.hear(/Move 3\. Home played c3, flipping d4\. Away’s turn\. The Tiger begins\.$/);
  await player.tabTo(ON_BOARD, 'Shift+Tab');
  await player.press('m', 'm', 'Enter');
  await player.hear(/^Your line: Away played f3/);
  await player.tabTo(/^Back to the game$/);
  await player.press('Enter');
  await player.hear(/^Back in the game\. Move 3\./);

  // The player knows no answers: each legal move is tried in turn, from the last, until one is right.
  await player.tabTo(ON_BOARD);
  let speech = '';
  while (!speech.includes('Solved')) {
    await player.press('Shift+M');
    assert.match(await player.focused(), /legal/);
    await player.press('Enter');
    speech += await player.hear(/try again\.$|Your turn again\.$|Solved! .*Black wins \d+–\d+\.$/);
  }
  assert.match(speech, /You played h7, flipping .* Not h7\. .*With best play, White wins 34–30\./);
});

const guideLesson = () => snippetsOf('docs/publishing.md').find(({ code }) => code.includes('<reversi-lesson>')).code;

test('the guide’s lesson is finished by keys, from speech alone', async (t) => {
  const player = await newPlayer(t, SCRIPT + guideLesson());
  await complete(player.page);
  await player.tabTo(/^Next$/);
  await player.press('Enter');
  assert.match(await player.page.locator('[part=progress]:focus').innerText(), /Step 2 of 3/);
  await player.tabTo(/^Next$/);
  await player.press('Enter');
  await player.hear(/The usual reply\. A variation has f6 instead\.$/);
  await player.press('ArrowDown', 'ArrowRight');
  await player.hear(/Variation: Move 3\. .* End of the variation\.$/);
  await player.press('ArrowUp');
  await player.hear(/Back in the game\. Move 2\./);
  await player.tabTo(/^Next step$/);
  await player.press('Enter');
  await player.tabTo(ON_BOARD);
  await player.press('f', '5', 'Enter');
  await player.hear(/Your turn again\.$/);
  await player.press('c', '7', 'Enter');
  await player.hear(/Not c7\. Too near the edge\. White replies f6\. Your move is taken back: try again\.$/);
  await player.press('3', 'Enter');
  await player.hear(/Solved! The Tiger\.$/);
  await player.tabTo(/^Finish$/);
  await player.press('Enter');
  await player.hear(/You have finished the lesson\.$/);
});

test('the tags fit 320 px in every language, pass axe on a light and a dark page, and print everything', async (t) => {
  const locales = LANGUAGES.map((tag) => `<script src="locales/${tag}.js"></script>`).join('');
  const names = '[Black "A club with a very long name"] [White "Away"]';
  const replay = `<reversi-replay step="30">${names} ${WHOLE_GAME.replace('d6', 'd6 {One.} (f6 {Two.}) ')}</reversi-replay>`;
  const page = await host(
    t,
    `<main>${SCRIPT}${locales}<reversi-lesson><section>${replay}${PUZZLE}</section><section>The end.</section></reversi-lesson></main>`,
    { viewport: SMALL_PHONE, visit },
  );
  await complete(page);
  await page.locator('reversi-replay [aria-label*="legal"]').last().click();
  await page.locator('reversi-puzzle').evaluate((tag) => tag.attempt('h7'));

  const texts = new Set();
  for (const lang of [...LANGUAGES, 'en']) {
    await page.evaluate((tag) => (document.documentElement.lang = tag), lang);
    const overflowing = await page
      .locator('html, .players, .goal, .button, .footer')
      .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.className));
    assert.deepEqual(overflowing, [], lang);
    texts.add(await page.locator('[part=goal]').innerText()).add(await page.locator('.next').innerText());
  }
  assert.equal(texts.size, 2 * (LANGUAGES.length + 1));

  await page.evaluate(axe.source);
  for (const colours of ['color: #222; background: #fff', 'color: #eee; background: #14181c']) {
    const violations = await page.evaluate(async (style) => {
      document.body.style = style;
      const { violations } = await window.axe.run('main', { rules: { 'target-size': { enabled: true } } });
      return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} ${node.target} ${node.failureSummary}`));
    }, colours);
    assert.deepEqual(violations, []);
  }

  await page.emulateMedia({ media: 'print' });
  const printed = (selector) => page.locator(selector).filter({ visible: true }).count();
  const pieces = ['reversi-replay .stone', 'reversi-puzzle .stone', '.button'].map(printed);
  assert.deepEqual(await Promise.all(pieces), [35, 60, 0]);
  assert.match(await page.locator('.printed').innerText(), /2\. d6 One\.\s+Variation: 2\. f6 Two\./);
  assert.equal(await printed('section'), 2);
});

test('the tags of the sample article, and of the page for authors, are all sound', async (t) => {
  const snippets = snippetsOf('docs/publishing.md');
  const markup = snippets.filter(({ language }) => language === 'html').map(({ code }) => code);
  const sample = await visit(t, 'article.html');
  const guidePage = await host(t, markup.join(''));
  for (const page of [sample, guidePage]) {
    await complete(page);
    const tags = await page.locator('reversi-replay, reversi-puzzle').count();
    assert.equal(await page.locator('[role=grid]').count(), tags);
    assert.ok(tags >= 3);
    assert.deepEqual(await page.evaluate(() => window.seen.errors), []);
  }

  const { code } = snippets.find(({ language }) => language === 'js');
  await guidePage.addScriptTag({
    type: 'module',
    content: code.replace('reversi-elements/puzzle', './reversi-article.js'),
  });
  const puzzle = guidePage.locator('reversi-puzzle').first();
  await guidePage.waitForFunction((daily) => document.querySelector('reversi-puzzle').position === daily, ENDING);
  await puzzle.evaluate((tag) => Promise.all(['b1', 'h8', 'h6'].map((square) => tag.attempt(square))));
  assert.equal(await guidePage.title(), 'Solved with 0 mistakes');
});

test('Board in words comes into view when it unfolds at the foot of the window', async (t) => {
  const page = await host(t, SCRIPT + REPLAY, { viewport: SMALL_PHONE });
  const control = page.getByRole('button', { name: 'Board in words' });
  const { y, height } = await control.boundingBox();
  await page.setViewportSize({ ...SMALL_PHONE, height: Math.ceil(y + height) });
  await control.click();
  const sheet = await page.locator('reversi-words-sheet').elementHandle();
  await page.waitForFunction((sheet) => sheet.getBoundingClientRect().top < innerHeight / 2, sheet);
});
