import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { parseGames } from '../../src/files/index.ts';
import { ready, timesSpoken } from '../support/game-page.js';
import { GAMES } from '../support/games.js';
import { eventually, newPlayer, ON_BOARD } from '../support/player.js';

const COACH = '<script type="module" src="reversi-coach.js"></script>';
const TAG = '<reversi-game coach reply-delay="0" link-href="https://example.org/play"></reversi-game>';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const press = (page, name) => button(page, name).press('Enter');
const call = (page, method, ...values) =>
  page.locator('reversi-game').evaluate((game, [name, given]) => game[name](...given), [method, values]);

async function atBoard(t, text, before = '') {
  const player = await newPlayer(t, before + COACH + TAG);
  assert.equal(await call(player.page, 'showBoard', text), true);
  return player;
}

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return readFile(await download.path());
}

test('by keys and by ear: explore, set up, and find the board again on the next visit', async (t) => {
  const player = await atBoard(t, 'f5d6');
  const { page } = player;
  await player.hear(/^Move 2\. Sapphire played d6.* Ruby’s turn\. c\d looks best for Ruby, at about/);
  await page.getByRole('heading', { name: 'Your own board' }).focus();
  await player.press('ArrowLeft');
  await player.tabTo(ON_BOARD);
  await player.press('f', '6');
  await player.isOn(/^f6, legal, flips 1, about [+−]?\d/);
  await player.press('Enter');
  await player.hear(/Variation: Move 2\. Sapphire played f6.*Diagonal opening\./);

  await eventually(() => call(page, 'exportSave'), /variations/);
  await page.reload();
  await ready(page);
  await call(page, 'showBoard');
  await page.getByRole('group', { name: 'Instead of 2 d6' }).locator('[aria-current]').waitFor();
  await press(page, 'Set up');
  await player.isOn(/^Set up$/);
  await page.evaluate(() => (window.heardFromGame.length = 0));
  await press(page, 'Done');
  await timesSpoken(page, 'Move 2. Sapphire played f6');
  await press(page, 'Set up');
  await player.isOn(/^Set up$/);
  await page.getByRole('radio', { name: 'Empty' }).press('Space');
  await page.locator('#d4').press('Enter');
  await press(page, 'Done');
  await page.locator('.notice').getByText('The four centre squares must have pieces.').waitFor();
  await page.getByRole('radio', { name: '2' }).press('Space');
  await press(page, 'Done');
  await player.isOn(/^Your own board$/);
  await page.getByRole('gridcell', { name: 'h8, Ruby' }).waitFor();
});

test('a drag paints, and a pasted text is taken or refused with its cause', async (t) => {
  const { page } = await atBoard(t);
  await press(page, 'Set up');
  await page.getByRole('radio', { name: 'Empty' }).waitFor();
  await page.locator('#a1').hover();
  await page.mouse.down();
  for (const square of ['b2', 'c3']) await page.locator(`#${square}`).hover();
  await page.mouse.up();
  await page.getByText('57 empty').waitFor();
  const paste = (text) =>
    page.locator('#a1').evaluate((cell, pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text', pasted);
      cell.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, composed: true }));
    }, text);
  await paste('f5 d6 a1');
  await page.locator('.notice').getByText('is not legal').waitFor();
  await page.getByText('57 empty').waitFor();
  await paste('1. f5 d6 {A comment}');
  await page.getByText('58 empty').waitFor();
  await press(page, 'Done');
  await page.locator('.comment').getByText('A comment').waitFor();
});

test('a practice round on the chosen side is reviewed, and leads back', async (t) => {
  const player = await atBoard(t, GAMES.G.slice(0, -2));
  const { page } = player;
  await press(page, 'Play from here');
  await page.getByRole('radio', { name: 'Easy' }).press('Space');
  await page.locator('[name=side]:not(:checked)').press('Space');
  await press(page, 'Play');
  await page.locator('.end.ready').waitFor();
  const { mode, transcript } = await player.state();
  assert.deepEqual([mode, transcript], ['easy', GAMES.G]);
  await press(page, 'Review');
  await button(page, 'Step through').waitFor();
  const names = await page.locator('reversi-game').evaluate((game) => game.screens.map(({ name }) => name));
  assert.deepEqual(names, ['menu', 'board', 'round', 'review']);
  await call(page, 'back');
  await call(page, 'back');
  await page.locator('#f8').press('Enter');
  await press(page, 'Review');
  await page.getByRole('heading', { name: 'Sapphire won, 33–30' }).waitFor();
});

test('Share gives a link, a picture, a game file and a tag', async (t) => {
  const player = await atBoard(t, '1. f5 d6 {<b> & "it"} (1... f6)');
  const { page } = player;
  await press(page, 'Share');
  await page.getByRole('switch', { name: 'Move numbers' }).press('Enter');
  await page.getByRole('img', { name: /^A picture of the board\..* Numbered moves: 1 f5, 2 d6\.$/ }).waitFor();
  const png = await saved(page, 'Save picture');
  const pixel = await page.evaluate(async (base64) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (each) => each.charCodeAt(0))]));
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    // On the ruby at f5, beside its number.
    return [image.width, ...context.getImageData(1130, 984, 1, 1).data];
  }, png.toString('base64'));
  assert.ok(pixel[0] === 1768 && pixel[1] > 200 && pixel[3] < 130, String(pixel));
  const [game] = parseGames(await saved(page, 'Save game file'));
  assert.deepEqual([game.comments, game.variations], [{ 2: '<b> & "it"' }, { 2: [{ moves: ['f6'] }] }]);

  await press(page, 'Copy the tag for an article');
  const pasted = await page.locator('textarea').evaluate(({ value }) => {
    const tag = new DOMParser().parseFromString(value, 'text/html').querySelector('reversi-replay');
    return tag.getAttribute('game');
  });
  assert.deepEqual(parseGames(pasted)[0], game);
  await page.evaluate(() => (navigator.share = async ({ url }) => (window.shared = url)));
  await press(page, 'Share a link');
  const link = await page.evaluate(() => window.shared);
  assert.equal(link, (await player.state()).link);
  await call(page, 'showBoard', 'c4');
  await call(page, 'openLink', link);
  await page.getByRole('gridcell', { name: 'd6, Sapphire, last move' }).waitFor();
  const linkAtOnce = async (game) => (await game.menu()) && (await game.showBoard('f5d6')) && game.state.link;
  assert.equal(await page.locator('reversi-game').evaluate(linkAtOnce), link);
});

/** Workers only ever say that they are alive, and `searching` has the ids of the searches not yet cancelled. */
const COUNT_SEARCHES = `<script>{
  window.searching = new Set();
  Worker.prototype.postMessage = function ({ id, job }) {
    setInterval(() => this.onmessage({ data: 'alive' }), 500);
    if (job) searching.add(id); else searching.delete(id);
  };
}</script>`;

test('hiding the tab, switching the scores off and leaving each stop the search', async (t) => {
  const { page } = await atBoard(t, undefined, COUNT_SEARCHES);
  const searches = (count) => page.waitForFunction((size) => window.searching.size === size, count);
  const setHidden = (value) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  const toggle = () => page.getByRole('switch', { name: 'Scores' }).press('Enter');
  for (const [stop, resume] of [
    [() => setHidden(true), () => setHidden(false)],
    [toggle, toggle],
    [() => call(page, 'menu'), () => undefined],
  ]) {
    await searches(1);
    await stop();
    await searches(0);
    await resume();
  }
});
