import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ENGLISH } from '../../src/i18n/en/index.js';
import { openScreen, visit } from '../support/browser.js';
import { boardBox } from '../support/game-page.js';
import { LANGUAGES } from '../support/languages.js';
import { layoutFaults } from '../support/layout-faults.js';
import { SIZES, swapScreen } from '../support/screens.js';

const ZOOMED_400 = { width: 320, height: 256 };
/** Small phones on their side, with and without the browser's bars. */
const SIDEWAYS = [
  { width: 568, height: 260 },
  { width: 533, height: 320 },
];
const MORE_SIZES = [ZOOMED_400, ...SIDEWAYS, { width: 1366, height: 650 }];
const FULLEST = [
  ...['nook-coach-menu', 'nook-gift', 'nook-pass', 'nook-win', 'nook-coach-loss', 'nook-rules', 'nook-undo-question'],
  ...['nook-rival-win', 'nook-rival-loss', 'nook-words', 'arcade-pass', 'arcade-loss', 'arcade-coach-win'],
  ...['nook-puzzle', 'nook-games', 'nook-board'],
];

/** Runs in a page. The layout follows the tag's box alone, and sizing that is far quicker than sizing the window. */
function resize({ width, height, isAuto }) {
  document.querySelector('reversi-game').style = `width: ${width}px; height: ${isAuto ? 'auto' : `${height}px`}`;
}

/** Runs in a page. */
async function translate(lang) {
  await import(`/dist/locales/${lang}.js`);
  const game = Object.assign(document.querySelector('reversi-game'), { lang });
  await game.ready;
  await new Promise(requestAnimationFrame);
  return game.shadowRoot.querySelector('[lang]').lang;
}

/** Fails with what `inspect` finds wrong with any of the screens, at each language's sizes. */
async function survey(page, screens, sizesByLanguage, inspect) {
  const faults = [];
  for (const screen of screens) {
    await swapScreen(page, screen);
    for (const [lang, sizes] of Object.entries(sizesByLanguage)) {
      if (lang !== 'en') assert.equal(await page.evaluate(translate, lang), lang);
      const found = await page.evaluate(`${JSON.stringify(sizes)}.map((size) => ((${resize})(size), (${inspect})()))`);
      sizes.forEach(({ width, height }, index) => {
        if (found[index].length) faults.push(`${screen} (${lang}) at ${width}x${height}: ${found[index].join(', ')}`);
      });
    }
  }
  assert.ok(!faults.length, faults.join('\n'));
}

function scrolling() {
  const box = document.querySelector('reversi-game').shadowRoot.querySelector('.scroller');
  return [box.scrollHeight - box.clientHeight].filter((pixels) => pixels > 1).map((pixels) => `scrolls ${pixels}px`);
}

function outOfSight() {
  const game = document.querySelector('reversi-game');
  return [...game.shadowRoot.querySelectorAll('reversi-board, reversi-menu, .card, .status, button')]
    .filter((part) => part.getBoundingClientRect().bottom > game.getBoundingClientRect().bottom)
    .map((part) => part.className || part.localName);
}

test('no text is cut off, broken or covered on the fullest screens, at any size and in any language', async (t) => {
  const sizes = {
    en: [...Object.values(SIZES), ...MORE_SIZES],
    ...Object.fromEntries(LANGUAGES.map((lang) => [lang, [SIZES.narrow]])),
    // German has the longest texts.
    de: [SIZES.narrow, SIZES.small, SIZES.landscape, SIZES.box, SIZES.desktop],
  };
  await survey(await openScreen(t, FULLEST[0]), FULLEST, sizes, layoutFaults);
});

test('nor with text at 200%', async (t) => {
  const page = await openScreen(t, 'nook-round');
  const session = await page.context().newCDPSession(page);
  await session.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await survey(page, FULLEST, { en: [SIZES.narrow, SIZES.landscape, SIZES.desktop] }, layoutFaults);
  assert.equal(await page.locator('.screen').evaluate((screen) => getComputedStyle(screen).fontSize), '32px');
});

test('a tag of its own height does not scroll inside itself', async (t) => {
  const sizes = [240, 280, 320, 400, 600, 735, 736, 860, 980, 1400].map((width) => ({
    width,
    height: 600,
    isAuto: true,
  }));
  const screens = ['nook-coach-menu', 'nook-pass', 'nook-coach-loss', 'arcade-coach-win'];
  await survey(await openScreen(t, 'nook-menu'), screens, { en: sizes }, scrolling);
});

test('the board, counts, status and buttons show without scrolling on a phone', async (t) => {
  const screens = ['nook-menu', 'nook-pass', 'nook-win', 'nook-coach-loss', 'arcade-pass', 'arcade-coach-win'];
  const page = await openScreen(t, 'nook-menu');
  await survey(page, screens, { en: [SIZES.small, SIZES.landscape] }, outOfSight);
  await survey(page, ['nook-pass', 'nook-win'], { en: SIDEWAYS }, outOfSight);
});

test('a replay’s whole board and its Next show together on a phone on its side', async (t) => {
  const page = await visit(t, 'article.html', { viewport: SIDEWAYS[0], hasTouch: true });
  const replay = page.locator('reversi-replay');
  const [board, next] = await Promise.all(['reversi-board', '.next'].map((part) => replay.locator(part).boundingBox()));
  assert.ok(Math.max(board.y + board.height, next.y + next.height) - board.y <= SIDEWAYS[0].height);
});

test('a lesson’s next step shows without scrolling on a phone', async (t) => {
  function hiddenStep() {
    const game = document.querySelector('reversi-game');
    const next = game.shadowRoot.querySelector('.plugin > *').shadowRoot.querySelector('.actions :last-child');
    return next.getBoundingClientRect().bottom > game.getBoundingClientRect().bottom ? [next.textContent] : [];
  }
  const sizes = [SIZES.small, SIZES.phone, SIZES.landscape, { width: 390, height: 720 }, { width: 720, height: 360 }];
  await survey(
    await openScreen(t, 'nook-menu'),
    ['nook-review-answer', 'nook-board', 'arcade-board'],
    { en: sizes },
    hiddenStep,
  );
});

/** Runs in a page. Compares the Nook with what it would be without the style sheet that places Board in words. */
function crowding() {
  const root = document.querySelector('reversi-game').shadowRoot;
  const [words, board] = ['reversi-words', 'reversi-board'].map((tag) => root.querySelector(tag));
  const { x, y, width, height } = words.shadowRoot.querySelector('button').getBoundingClientRect();
  const isWithinReach = Math.min(width, height) >= 24 && root.elementFromPoint(x + width / 2, y + height / 2) === words;
  const size = board.offsetWidth;
  const placing = root.adoptedStyleSheets.find(({ cssRules }) => cssRules[0].cssText.includes('::part(label)'));
  words.hidden = placing.disabled = true;
  const lost = board.offsetWidth - size;
  words.hidden = placing.disabled = false;
  return [!isWithinReach && 'out of reach', lost > 0 && `takes ${lost}px from the board`].filter(Boolean);
}

test('Board in words can be tapped at every size, and takes nothing from the board', async (t) => {
  const heights = [568, 664, 735, 736, 784, 880];
  const phones = [320, 390, 400, 448].flatMap((width) => heights.map((height) => ({ width, height })));
  const sizes = [...phones, SIZES.landscape, SIZES.box, SIZES.desktop];
  const page = await openScreen(t, 'nook-menu', { size: { width: 1280, height: 900 } });
  await survey(page, ['nook-round'], { en: sizes }, crowding);
});

for (const edition of ['nook', 'arcade']) {
  test(`neither a long status nor the result moves the board: ${edition}`, async (t) => {
    const page = await openScreen(t, `${edition}-illegal`);
    async function boxes() {
      const found = [];
      for (const size of Object.values(SIZES)) found.push(await page.evaluate(resize, size).then(() => boardBox(page)));
      return found;
    }
    const usual = await boxes();
    await page
      .locator('reversi-game')
      .evaluate((game) => (game.messages = { flipsNothing: 'Long words. '.repeat(60) }));
    assert.match(await page.locator('.status').textContent(), /Long words/);
    assert.deepEqual(await boxes(), usual);
    await swapScreen(page, `${edition}-loss`);
    assert.deepEqual(await boxes(), usual);
  });

  test(`right to left, the layout is mirrored and a1 stays top left: ${edition}`, async (t) => {
    const page = await openScreen(t, `${edition}-round`, { dir: 'rtl', size: SIZES.landscape });
    const isBoardLeftOfScores = async () => (await boardBox(page)).x < (await page.locator('.scores').boundingBox()).x;
    assert.equal(await isBoardLeftOfScores(), true, 'English is not mirrored');
    const messages = { ...ENGLISH, title: 'רברסי' };
    await page.evaluate((messages) => Object.assign(window.game, { lang: 'he', messages }).ready, messages);
    assert.equal(await isBoardLeftOfScores(), false);
    const [a1, h8] = await Promise.all(['#a1', '#h8'].map((square) => page.locator(square).boundingBox()));
    assert.ok(a1.x < h8.x && a1.y < h8.y);
    assert.deepEqual(await page.evaluate(layoutFaults), []);
  });
}
