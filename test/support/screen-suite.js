import { after, before } from 'node:test';
import { ROOT } from '../../scripts/run.mjs';
import { launch, serve } from './e2e.js';
import { showScreen } from './screens.js';

/** Gives a test file a browser. `open(test, screen, options)` resolves to a page that closes with the test. */
export function screenSuite() {
  let browser, server;
  before(async () => ([browser, server] = await Promise.all([launch(), serve(ROOT)])));
  after(() => Promise.all([browser.close(), server.close()]));

  const show = (page, screen, options) => showScreen(page, server.url, screen, options);
  async function open(test, screen, { context, ...options } = {}) {
    const page = await browser.newPage(context);
    test.after(() => page.close());
    await show(page, screen, options);
    return page;
  }
  return { open, show };
}

export const boardBox = (page) => page.locator('reversi-board').boundingBox();

/** The tag's `state`. */
export const stateOf = (page) => page.locator('reversi-game').evaluate((game) => game.state);
