import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openScreen } from '../support/browser.js';
import { showsCoins, stateOf } from '../support/game-page.js';
import { SIZES } from '../support/screens.js';

const PHONE = { hasTouch: true, isMobile: true, size: SIZES.small };

async function centreOf(page, selector) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function touchscreenOf(page) {
  const session = await page.context().newCDPSession(page);
  return (type, touchPoints, timestamp) => session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
}

/** Puts fingers down, and moves each in steps from its `x` and `y` by its `dx` and `dy`. */
async function drag(page, ...fingers) {
  const touch = await touchscreenOf(page);
  const at = (share) => fingers.map(({ x, y, dx = 0, dy = 0 }, id) => ({ id, x: x + dx * share, y: y + dy * share }));
  // Dated so that the fingers rest before they lift. Otherwise the page would glide on, and swallow the next tap.
  const start = Date.now() / 1000 - 1;
  await touch('touchStart', at(0), start);
  for (let step = 1; step <= 8; step++) await touch('touchMove', at(step / 8), start + step / 50);
  await touch('touchEnd', [], start + 1);
}

test('no control lets a double tap zoom, two quick taps pay once, and pinching the board zooms', async (t) => {
  const page = await openScreen(t, 'nook-round', PHONE);
  // Chromium never zooms a page that fits its width on a double tap. Safari does, but for this property.
  const actions = await page
    .locator('button, a, .scroller, .board')
    .evaluateAll((all) => all.map((each) => getComputedStyle(each).touchAction));
  assert.deepEqual(new Set(actions), new Set(['manipulation']));
  const button = await centreOf(page, '.hint');
  await page.touchscreen.tap(button.x, button.y);
  await page.touchscreen.tap(button.x, button.y);
  await page.locator('.star').waitFor();
  await showsCoins(page, 50);

  const { x, y } = await centreOf(page, 'reversi-board');
  await drag(page, { x: x - 20, y, dx: -100 }, { x: x + 20, y, dx: 100 });
  await page.waitForFunction(() => visualViewport.scale > 1.5);
});

test('a swipe from a legal square scrolls and plays nothing; a tap plays', async (t) => {
  const page = await openScreen(t, 'arcade-round', PHONE);
  const { transcript } = await stateOf(page);
  await drag(page, { ...(await centreOf(page, '#c7')), dy: -100 });
  await page.waitForFunction(
    () => document.querySelector('reversi-game').shadowRoot.querySelector('.scroller').scrollTop,
  );
  assert.equal((await stateOf(page)).transcript, transcript);
  await page.locator('#c7').tap();
  await page.locator('#c7 .stone').waitFor();
});

test('a finger on a legal square shows no faint piece, as a mouse does', async (t) => {
  const page = await openScreen(t, 'arcade-round', PHONE);
  const touch = await touchscreenOf(page);
  await page.locator('#c7').hover();
  await page.locator('#c7 .ghost').waitFor();
  await touch('touchStart', [await centreOf(page, '#c7')]);
  await page.locator('#c7 .ghost').waitFor({ state: 'detached' });
  assert.equal(await page.locator('#c7 .stone').count(), 0);
});

test('mounted hidden, then shown, pushed down and scaled, a click 2 px inside a cell hits it', async (t) => {
  const page = await openScreen(t, 'nook-two-players', { size: { width: 900, height: 900, isAuto: true } });
  await page.evaluate(async () => {
    const main = Object.assign(document.querySelector('main'), { hidden: true });
    const game = Object.assign(document.createElement('reversi-game'), { mode: 'two-players', moves: 'f5' });
    main.replaceChildren(game);
    await game.ready;
    Object.assign(main, { hidden: false, style: 'margin-top: 137px; scale: 0.73' });
  });
  for (const [square, across, down] of [
    ['d6', 0, 0],
    ['c3', 1, 0],
    ['d3', 0, 1],
    ['c4', 1, 1],
  ]) {
    const { x, y, width, height } = await page.locator(`#${square}`).boundingBox();
    await page.mouse.click(x + 2 + across * (width - 4), y + 2 + down * (height - 4));
    await page.locator(`#${square} .stone`).waitFor();
  }
  assert.equal((await stateOf(page)).transcript, 'f5d6c3d3c4');
});
