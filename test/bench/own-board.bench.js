// Your own board in Chromium: how soon it answers, what it does out of sight, and its memory over a long visit.
import { node, ROOT } from '../../scripts/run.mjs';
import { launch, serve } from '../support/e2e.js';
import { GAMES } from '../support/games.js';
import { showScreen } from '../support/screens.js';
import { percentile, rendererMegabytes } from './measure.js';

/** An hour at one move every four seconds. */
const HOUR_OF_MOVES = 900;
/** Enough to fill the tree and the cache of scores. */
const WARM_UP_MOVES = 500;

/** Runs in the page, and leaves there what the measurements share. */
async function openBoard() {
  const game = document.querySelector('reversi-game');
  const { Position } = await import('/dist/reversi.js');
  await game.showBoard();
  const { shadowRoot } = game.shadowRoot.querySelector('.plugin > *');
  const board = () => shadowRoot.querySelector('reversi-board');
  window.own = {
    legal: () => Position.parse(board().position).legalMoves(),
    cell: (square) => board().shadowRoot.getElementById(square),
    find: (selector) => shadowRoot.querySelector(selector),
    hasScores: () => !!board()?.shadowRoot?.querySelector('.plate'),
    async until(isSo) {
      do await new Promise(requestAnimationFrame);
      while (!isSo());
    },
  };
  await window.own.until(window.own.hasScores);
}

/** Runs in the page. Each move is tapped while the search of the position before it is deepening. */
async function timeMoves(transcript) {
  const { cell, find, hasScores, until } = window.own;
  find('.first').click();
  await until(hasScores);
  const times = [];
  for (const square of transcript.match(/../g).slice(0, -1)) {
    await new Promise((resolve) => setTimeout(resolve, 200));
    const began = performance.now();
    cell(square).click();
    await until(() => cell(square).querySelector('.stone'));
    const piece = performance.now() - began;
    if (!hasScores()) await until(hasScores);
    times.push({ piece, scores: performance.now() - began });
  }
  return times;
}

/** Runs in the page. It plays at random, waits for the first scores, and now and then goes back some moves. */
async function wander(moves) {
  const { legal, cell, find, hasScores, until } = window.own;
  const roll = (sides) => Math.floor(Math.random() * sides);
  for (let played = 0; played < moves; played++) {
    for (let back = !legal().length || !roll(5) ? 1 + roll(8) : 0; back; back--) {
      find('.previous').click();
      await find('.own').getRootNode().host.updateComplete;
    }
    cell(legal()[roll(legal().length)]).click();
    await until(() => hasScores() || !legal().length);
  }
}

/** Runs in the page: the time that each opening took, and its score by a much deeper search. */
async function judgeOpenings(count) {
  const { analyse } = await import('/dist/reversi-coach.js');
  const { find, until } = window.own;
  find('.actions :nth-child(2)').click();
  await until(() => find('.four'));
  const openings = [];
  while (openings.length < count) {
    const [before, began] = [find('reversi-board').position, performance.now()];
    find('.four :nth-child(2)').click();
    await until(() => find('reversi-board').position !== before);
    const ms = performance.now() - began;
    openings.push({ ms, lead: Math.abs((await analyse(find('reversi-board').position, { depth: 18 })).score) });
  }
  return openings;
}

/** The CPU time of the page's own thread so far. */
async function threadMs(session) {
  const { metrics } = await session.send('Performance.getMetrics');
  return 1000 * metrics.find(({ name }) => name === 'ThreadTime').value;
}

async function reportTimes(page, session, report) {
  const before = await threadMs(session);
  const times = [...(await page.evaluate(timeMoves, GAMES.F)), ...(await page.evaluate(timeMoves, GAMES.G))];
  const at = (what, percent) =>
    percentile(
      times.map((time) => time[what]),
      percent,
    );
  report('From a tap to the first scores, median', at('scores', 50), { unit: ' ms', digits: 0 });
  report('The same, slowest', at('scores', 100), { unit: ' ms', digits: 0, max: 300 });
  report('From a tap to the frame with its piece, median', at('piece', 50), { unit: ' ms', digits: 0 });
  report('The same, 95th percentile', at('piece', 95), { unit: ' ms', digits: 0, max: 100 });
  report('CPU time of the page for a move', ((await threadMs(session)) - before) / times.length, { unit: ' ms' });
}

async function reportMemory(browser, page, session, report) {
  async function memoryAfter(moves) {
    await page.evaluate(wander, moves);
    await session.send('HeapProfiler.collectGarbage');
    const { usedSize } = await session.send('Runtime.getHeapUsage');
    return { heap: usedSize / 1e6, resident: await rendererMegabytes(browser), cpu: await threadMs(session) };
  }
  const [early, late] = [await memoryAfter(WARM_UP_MOVES), await memoryAfter(HOUR_OF_MOVES)];
  report('The same with a full tree, steps back included', (late.cpu - early.cpu) / HOUR_OF_MOVES, { unit: ' ms' });
  report('Growth of the heap in an hour’s moves', late.heap - early.heap, { unit: ' MB', digits: 2, max: 1 });
  report('Growth of the resident memory, workers included', late.resident - early.resident, { unit: ' MB' });
}

async function reportOpenings(page, report) {
  const openings = await page.evaluate(judgeOpenings, 20);
  const [times, leads] = ['ms', 'lead'].map((what) => openings.map((opening) => opening[what]));
  report('Finding a random opening, median', percentile(times, 50), { unit: ' ms', digits: 0 });
  report('Its lead at depth 18, median', percentile(leads, 50), { unit: ' pieces' });
  report('The same, largest', percentile(leads, 100), { unit: ' pieces', max: 4 });
}

export default async function ownBoard({ report }) {
  await node('esbuild.config.mjs', '--site');
  const [browser, server] = await Promise.all([launch(), serve(ROOT)]);
  try {
    const page = await browser.newPage();
    await showScreen(page, server.url, 'nook-coach-menu');
    await page.evaluate(openBoard);
    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable');
    await reportTimes(page, session, report);
    await reportMemory(browser, page, session, report);
    await reportOpenings(page, report);
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}
