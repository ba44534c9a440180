// The review of whole games in Chromium, from the call that opens it, with the coach's worker not yet started.
import { node, ROOT } from '../../scripts/run.mjs';
import { launch, serve } from '../support/e2e.js';
import { GAMES } from '../support/games.js';
import { showScreen } from '../support/screens.js';

/** Runs in the page: milliseconds until the graph has a point for every position, and until the turning points show. */
async function timeReview(transcript) {
  const game = document.querySelector('reversi-game');
  const began = performance.now();
  await game.review(transcript);
  const { shadowRoot } = game.shadowRoot.querySelector('.coach > *');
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

export default async function review({ report }) {
  await node('esbuild.config.mjs', '--site');
  const [browser, server] = await Promise.all([launch(), serve(ROOT)]);
  try {
    const times = [];
    for (const transcript of [GAMES.F, GAMES.G]) {
      const page = await browser.newPage();
      await showScreen(page, server.url, 'nook-coach-menu');
      times.push(await page.evaluate(timeReview, transcript));
      await page.close();
    }
    const slowest = (what) => Math.max(...times.map((time) => time[what])) / 1000;
    report('First graph of a whole game', slowest('graph'), { unit: ' s', digits: 2, max: 1 });
    report('Review finished', slowest('finished'), { unit: ' s', max: 15 });
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}
