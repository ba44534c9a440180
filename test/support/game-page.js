// What a test does to a page that has a game on it, and what it waits for. The page is one of browser.js.
import assert from 'node:assert/strict';
import { database } from './saves.js';

export { saveOf } from './saves.js';

export const upTo = (transcript, moves) => transcript.slice(0, 2 * moves);

export const nook = (attributes = 'mode="easy"') => `<reversi-game reply-delay="0" ${attributes}></reversi-game>`;

/** Writes `entries` into the page's database, and resolves to all that it holds. */
export const stored = (page, entries = {}) => page.evaluate(database, entries);

/** Skips time ahead again and again, until `promise` settles. The page needs `page.clock.install()` before it loads. */
export async function skipTimeUntil(page, promise) {
  let isSettled = false;
  const settling = promise.finally(() => (isSettled = true));
  settling.catch(() => undefined);
  while (!isSettled) await page.clock.fastForward(1000);
  return settling;
}

export const ready = (page) =>
  page.evaluate(() => Promise.all([...document.querySelectorAll('reversi-game')].map(({ ready }) => ready)));

export const reload = (page) => page.reload().then(() => ready(page));

export const stateOf = (page) => page.evaluate(() => window.game.state);

export const boardBox = (page) => page.locator('reversi-board').boundingBox();

export const recordsOf = (page) => page.evaluate(() => window.game.records);

export const eventsOf = (page, name) =>
  page.evaluate((name) => window.events.filter((event) => event.name === name), name);

export const button = (scope, name) => scope.getByRole('button', { name: new RegExp(`^${name}`) });

/** Waits until every wallet in `scope` shows this balance. */
export async function showsCoins(scope, coins) {
  const wallets = await scope.locator('coin-wallet').all();
  assert.ok(wallets.length);
  for (const wallet of wallets) await wallet.getByRole('img', { name: `${coins} coins`, exact: true }).waitFor();
}

/** Waits until the player can read `text`. */
export const sees = (scope, text) => scope.locator('.screen').getByText(text).waitFor();

/** Waits until the page's first game has spoken `text`, and counts how often it has. */
export async function timesSpoken(page, text) {
  const times = await page.waitForFunction((text) => window.heardFromGame.join(' ').split(text).length - 1, text, {
    polling: 20,
  });
  return times.jsonValue();
}

export const reaches = (page, moves) =>
  page.waitForFunction((moves) => window.game.state.transcript.length === 2 * moves, moves, { polling: 20 });

/** Clicks a legal square, and waits for the computer's one reply. */
export async function playTurn(page) {
  const { legal, transcript } = await stateOf(page);
  await page.locator(`#${legal[0]}`).click();
  await reaches(page, transcript.length / 2 + 2);
}

/** Waits until the game is drawn and its state has these values. Resolves to the whole state. */
export async function gameShows(page, wanted = {}) {
  const state = await page.waitForFunction((wanted) => {
    const { game } = window;
    const isDrawn = game?.shadowRoot?.querySelector('[part~=title]');
    return isDrawn && Object.entries(wanted).every(([key, value]) => game.state[key] === value) && game.state;
  }, wanted);
  return state.jsonValue();
}

/** Plays the opening move by a click, and waits for the computer's. */
export async function computerAnswers(page) {
  await gameShows(page, { screen: 'round', transcript: '' });
  await page.locator('#f5').click();
  await reaches(page, 2);
}
