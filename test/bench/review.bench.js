// The review of whole games in Chromium, from the call that opens it, with the coach's workers not yet started.
import { node, ROOT } from '../../scripts/run.mjs';
import { launch, serve } from '../support/e2e.js';
import { GAMES } from '../support/games.js';
import { showScreen } from '../support/screens.js';
import { longestTask, rendererMegabytes, traced } from './measure.js';

const SLOWER = 4;
/** Enough for the largest pool. */
const MANY_CORES = 16;

/** Runs in the page: milliseconds until the graph has a point for every position, and until the turning points show. */
async function timeReview(transcript) {
  const game = document.querySelector('reversi-game');
  const began = performance.now();
  await game.review(transcript);
  const { shadowRoot } = game.shadowRoot.querySelector('.plugin > *');
  async function until(isSo) {
    while (!isSo()) await new Promise(requestAnimationFrame);
    return performance.now() - began;
  }
  // The area under the line has a further corner at each end.
  const graph = await until(() => shadowRoot.querySelector('polygon')?.points.length === transcript.length / 2 + 3);
  const finished = await until(() => !shadowRoot.querySelector('progress'));
  if (!shadowRoot.querySelector('.points li')) throw new Error('The review found no turning point.');
  return { graph, finished };
}

/** Runs in the page. */
async function verdictsOn(transcript) {
  const { parseGames } = await import('/dist/reversi-files.js');
  const { reviewGame } = await import('/dist/reversi-coach.js');
  return JSON.stringify(await reviewGame(parseGames(transcript)[0]));
}

async function open(browser, server, prepare) {
  const page = await browser.newPage();
  await prepare?.(page);
  await showScreen(page, server.url, 'nook-coach-menu');
  return page;
}

async function reportTimes(browser, server, report) {
  const session = await browser.newBrowserCDPSession();
  async function cpuMs() {
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    return 1000 * processInfo.reduce((sum, { type, cpuTime }) => sum + (type === 'renderer' ? cpuTime : 0), 0);
  }
  const times = [];
  for (const transcript of [GAMES.F, GAMES.G]) {
    const page = await open(browser, server);
    const before = await cpuMs();
    times.push({ ...(await page.evaluate(timeReview, transcript)), cpu: (await cpuMs()) - before });
    await page.close();
  }
  const slowest = (what) => Math.max(...times.map((time) => time[what])) / 1000;
  report('First graph of a whole game', slowest('graph'), { unit: ' s', digits: 2, max: 1 });
  report('Review finished', slowest('finished'), { unit: ' s', max: 6 });
  report('CPU time of the page and its workers until then', slowest('cpu'), { unit: ' s' });
}

/** The coach sizes its pool by this count. */
const withCores = (cores) => (blank) =>
  blank.addInitScript((value) => Object.defineProperty(navigator, 'hardwareConcurrency', { value }), cores);

async function reportPool(browser, server, report) {
  async function reviewOn(cores) {
    const page = await open(browser, server, withCores(cores));
    const [before, began] = [await rendererMegabytes(browser), performance.now()];
    const verdicts = await page.evaluate(verdictsOn, GAMES.G);
    const result = { verdicts, ms: performance.now() - began, workers: page.workers().length };
    result.memory = (await rendererMegabytes(browser)) - before;
    await page.close();
    return result;
  }
  const [one, two, many] = [await reviewOn(1), await reviewOn(2), await reviewOn(MANY_CORES)];
  report('A review on two cores, beside one', one.ms / two.ms, { unit: ' times', digits: 2, min: 1.6 });
  report(`Memory that a pool of ${many.workers} adds`, many.memory, { unit: ' MB', digits: 0, max: 200 });
  const isSame = one.verdicts === two.verdicts && one.verdicts === many.verdicts;
  report('The same verdicts from each pool', 100 * isSame, { unit: '%', digits: 0, min: 100 });
}

/** Chromium slows only a page's own thread, so the slow page is given no workers. */
async function reportSlowDevice(browser, server, report) {
  const usual = await (await open(browser, server)).evaluate(verdictsOn, GAMES.G);
  const page = await open(browser, server, (blank) => blank.addInitScript(() => delete window.Worker));
  let unthrottled;
  const events = await traced(browser, page, async () => (unthrottled = await page.evaluate(verdictsOn, GAMES.G)));
  report('Longest task of a review with no worker', longestTask(events), { unit: ' ms', max: 50 });
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWER });
  const isSame = unthrottled === usual && (await page.evaluate(verdictsOn, GAMES.G)) === usual;
  report('The same verdicts there, and four times slower', 100 * isSame, { unit: '%', digits: 0, min: 100 });
}

export default async function review({ report }) {
  await node('esbuild.config.mjs', '--site');
  const [browser, server] = await Promise.all([launch(), serve(ROOT)]);
  try {
    await reportTimes(browser, server, report);
    await reportPool(browser, server, report);
    await reportSlowDevice(browser, server, report);
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}
