// What a long history costs a move and the menu: the same play on an empty save, and on one with 10,000 results, 200 kept
// games and a year of puzzles. It is the page's main-thread CPU time in Chromium, with the two taking turns.
import { importBundled } from '../../scripts/build/bundle.mjs';
import { DIST, launch, serve } from '../support/e2e.js';
import { GAMES } from '../support/games.js';
import { percentile } from './measure.js';

const { formatSave, keepRounds, recordPuzzleSolved, readSave, storePluginEntries } = await importBundled(
  'src/coach/daily/puzzle-log.ts',
  'src/match/round-edits.ts',
  'src/storage/save-text.ts',
  'src/storage/save.ts',
  'test/support/kept-games.js',
);

const TURNS = 15;
const MOVES = GAMES.G.match(/../g).slice(0, 30);

function saveWith(rounds, days) {
  const save = readSave();
  const kept = Math.min(rounds, 250);
  const earlier = Array.from({ length: rounds - kept }, (_, number) => [
    crypto.randomUUID().slice(0, 20),
    { number, outcome: 'medium won' },
  ]);
  const log = { items: Object.fromEntries(earlier), firstListed: 0, tally: {} };
  save.history = { logs: { [save.device]: log }, entries: {} };
  keepRounds(save, 0, kept);
  for (let day = 0; day < days; day++) {
    const date = new Date(Date.now() - day * 86_400_000).toISOString().slice(0, 10);
    storePluginEntries(save, recordPuzzleSolved(save, date, {}, '').entries);
  }
  return formatSave(save, 0);
}

async function openWith(browser, url, text) {
  const context = await browser.newContext({ reducedMotion: 'reduce', viewport: { width: 390, height: 844 } });
  const page = await context.newPage();
  await page.route(`${url}kept`, (route) => route.fulfill({ contentType: 'text/html', body: '<!doctype html>' }));
  await page.goto(`${url}kept`);
  await page.evaluate(async (text) => {
    await Promise.all([import('./reversi-coach.js'), import('./reversi.js')]);
    window.game = Object.assign(document.createElement('reversi-game'), { coach: true, muted: true });
    window.drawn = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    document.body.append(window.game);
    if (!(await window.game.importSave(text))) throw new Error('The save was refused.');
  }, text);
  const session = await context.newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busy = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value * 1000;

  /** The CPU time of each of these calls of the tag's methods, drawing included. */
  const run = async (...calls) => {
    const before = await busy();
    await page.evaluate(async (calls) => {
      for (const [method, value] of calls) {
        if (!(await window.game[method](value))) throw new Error(`${method} did nothing.`);
        await window.drawn();
      }
    }, calls);
    return ((await busy()) - before) / calls.length;
  };
  /** The time that a host waits for a method. */
  run.timeOf = (method) =>
    page.evaluate(
      async ([method, text]) => {
        const began = performance.now();
        await window.game[method](text);
        return performance.now() - began;
      },
      [method, text],
    );
  return run;
}

async function takeTurn(run) {
  await run(['start', 'two-players']);
  const move = await run(...MOVES.map((square) => ['play', square]));
  await run(['restart']);
  const menu = await run(['menu']);
  return {
    'A move': move,
    'The menu': menu,
    'My games': await run(['showGames']),
    'An export': await run.timeOf('exportSave'),
    'An import': await run.timeOf('importSave'),
  };
}

export default async function longHistory({ report }) {
  const [server, browser] = await Promise.all([serve(DIST), launch()]);
  try {
    const saves = [saveWith(0, 0), saveWith(10_000, 365)];
    const pages = await Promise.all(saves.map((text) => openWith(browser, server.url, text)));
    const turns = [[], []];
    for (let turn = 0; turn < TURNS; turn++) {
      for (const [index, run] of pages.entries()) turns[index].push(await takeTurn(run));
    }
    for (const name of Object.keys(turns[0][0])) {
      const [empty, full] = turns.map((all) =>
        percentile(
          all.map((turn) => turn[name]),
          50,
        ),
      );
      report(`${name}, on an empty save`, empty, { unit: ' ms' });
      report(`${name}, with 10,000 results`, full, { unit: ' ms', under: 1000 });
    }
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
  for (const [rounds, days] of [
    [10_000, 365],
    [20_000, 3650],
  ]) {
    report(`An export of ${rounds} results and ${days} puzzles`, saveWith(rounds, days).length / 1e6, { unit: ' MB' });
  }
}
