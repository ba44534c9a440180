// The built game in Chromium, at a phone's size: layout shift, idleness and leaks.
import { setTimeout as sleep } from 'node:timers/promises';
import { node, ROOT } from '../../scripts/run.mjs';
import { launch, serve } from '../support/e2e.js';
import { showScreen } from '../support/screens.js';
import { traced } from './measure.js';

const REPEATS = 100;
const IDLE_MS = 3000;

/** Runs in the page: a whole game against Hard, at a person's pace. Resolves to the layout shift, none of it excused. */
async function playGame() {
  const game = document.querySelector('reversi-game');
  let shift = 0;
  new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shift += value))).observe({
    type: 'layout-shift',
  });
  for (let { state } = game; !state.result; { state } = game) {
    if (state.turn === state.human) await game.play(state.legal[state.legal.length >> 1]);
    await new Promise((later) => setTimeout(later, 600));
  }
  return shift;
}

async function wholeGame(browser, url) {
  const page = await browser.newPage({ hasTouch: true, isMobile: true, deviceScaleFactor: 2 });
  await showScreen(page, url, 'nook-opening');
  // Sound begins with a real tap.
  await page.evaluate(() => (document.querySelector('reversi-game').replyDelay = undefined));
  await page.locator('#f5').tap();
  const shift = await page.evaluate(playGame);
  await sleep(2500);
  const idle = await traced(browser, page, () => sleep(IDLE_MS));
  const wakes = idle.filter(({ name }) => ['TimerFire', 'FireAnimationFrame', 'Paint'].includes(name)).length;
  await page.close();
  return { shift, wakes };
}

/** Runs in the page: rounds of two players, each the shortest game there is. */
async function playRounds(count) {
  const game = document.querySelector('reversi-game');
  for (let round = 0; round < count; round++) {
    await game.start('two-players');
    for (const square of 'e6 f4 e3 f6 g5 d6 e7 f5 c5'.split(' ')) await game.play(square);
    if (!game.state.result) throw new Error('The round did not end.');
    await game.menu();
  }
}

/** Runs in the page: tags that are removed once the computer has answered. */
async function mountAndRemove(count) {
  for (let mount = 0; mount < count; mount++) {
    const game = Object.assign(document.createElement('reversi-game'), { mode: 'hard', moves: 'f5', replyDelay: 0 });
    document.body.append(game);
    await game.ready;
    await game.play(game.state.legal[0]);
    while (game.state.turn !== game.state.human) await new Promise(requestAnimationFrame);
    game.remove();
  }
}

/** How many more nodes and listeners there are after `repeat` has run, beyond a first run that fills the caches. */
async function growth(browser, url, repeat) {
  const page = await browser.newPage();
  await showScreen(page, url, 'nook-menu');
  const session = await page.context().newCDPSession(page);
  async function countAfter(times) {
    await page.evaluate(repeat, times);
    await sleep(1000);
    for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
    return session.send('Memory.getDOMCounters');
  }
  const [before, after] = [await countAfter(2), await countAfter(REPEATS)];
  await page.close();
  return { Nodes: after.nodes - before.nodes, Listeners: after.jsEventListeners - before.jsEventListeners };
}

export default async function page({ report }) {
  await node('esbuild.config.mjs', '--site');
  const [browser, server] = await Promise.all([launch(), serve(ROOT)]);
  try {
    const game = await wholeGame(browser, server.url);
    report('Layout shift', game.shift, { digits: 4, max: 0 });
    report('Timers, frames and paints when idle', game.wakes, { digits: 0, max: 0 });
    for (const [what, repeat] of Object.entries({ rounds: playRounds, mounts: mountAndRemove })) {
      for (const [kind, more] of Object.entries(await growth(browser, server.url, repeat))) {
        report(`${kind} gained in ${REPEATS} ${what}`, more, { digits: 0, max: 0 });
      }
    }
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}
