// The unasked review of a finished round in Chromium: when it runs, and what it costs a slow page.
import { importBundled } from '../../scripts/build/bundle.mjs';
import { node } from '../../scripts/run.mjs';
import { DIST, launch, serve } from '../support/e2e.js';
import { longestTask, traced } from './measure.js';

const { formatSave, keepRounds, readSave } = await importBundled(
  'src/storage/save-text.ts',
  'src/storage/save.ts',
  'test/support/kept-games.js',
);

const SLOWER = 4;
const GAMES = 2;
/** How long it is watched for a search that must not come. */
const WATCH_MS = 3000;

/** Runs in the page. It counts the messages to workers, and begins in a round between two people, which needs none. */
async function setUp(text) {
  const { postMessage } = Worker.prototype;
  window.searches = 0;
  Worker.prototype.postMessage = function (...message) {
    window.searches++;
    postMessage.apply(this, message);
  };
  window.setHidden = (isHidden) => {
    Object.defineProperty(document, 'hidden', { value: isHidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  };
  await Promise.all([import('./reversi-coach.js'), import('./reversi.js')]);
  window.game = Object.assign(document.createElement('reversi-game'), { coach: true, mode: 'two-players' });
  window.saves = 0;
  window.game.addEventListener('reversi-save', () => window.saves++);
  document.body.append(window.game);
  await window.game.ready;
  if (!(await window.game.importSave(text))) throw new Error('The save was refused.');
}

async function searchesAfter(page, act) {
  await page.evaluate(act);
  const before = await page.evaluate(() => window.searches);
  await page.waitForTimeout(WATCH_MS);
  return (await page.evaluate(() => window.searches)) - before;
}

async function measure(browser, url, report) {
  const page = await browser.newPage({ viewport: { width: 390, height: 720 } });
  const until = (isSo, value) => page.waitForFunction(isSo, value, { polling: 100, timeout: 0 });
  const save = readSave();
  keepRounds(save, 0, GAMES);
  await page.route(`${url}blank`, (route) => route.fulfill({ contentType: 'text/html', body: '<!doctype html>' }));
  await page.goto(`${url}blank`);
  await page.evaluate(setUp, formatSave(save, 0));
  const none = { digits: 0, max: 0 };
  report('Searches begun during a round', await searchesAfter(page, () => window.game.play('f5')), none);
  await page.evaluate(() => (window.setHidden(true), window.game.menu()));
  report('Searches begun in a hidden tab', await searchesAfter(page, () => undefined), none);

  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWER });
  const saves = await page.evaluate(() => window.saves);
  const events = await traced(browser, page, async () => {
    await page.evaluate(() => window.setHidden(false));
    await until((count) => window.saves > count, saves);
  });
  report('Longest task of one review, four times slower', longestTask(events), { unit: ' ms', max: 100 });
  const searches = await page.evaluate(() => window.searches);
  await until((count) => window.searches > count, searches);
  const resume = () => window.game.start('two-players');
  report('Searches begun once a round interrupts the next', await searchesAfter(page, resume), none);
}

export default async function unasked({ report }) {
  await node('esbuild.config.mjs', '--site');
  const [browser, server] = await Promise.all([launch(), serve(DIST)]);
  try {
    await measure(browser, server.url, report);
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}
