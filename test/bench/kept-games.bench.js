// What a long history costs a move and the menu: the same play on an empty save, and on one with 200 kept games and a
// year of puzzles. It is the page's main-thread CPU time in Chromium, with the two taking turns.
import { importBundled } from '../../scripts/build/bundle.mjs';
import { DIST, launch, serve } from '../support/e2e.js';
import { GAMES } from '../support/games.js';
import { percentile } from './measure.js';

const { formatSave, joinSave, keepRounds, noteSolved, writeEntries } = await importBundled(
  'src/coach/daily/puzzle-log.ts',
  'src/storage/entries.ts',
  'src/storage/save-keys.ts',
  'src/storage/save-text.ts',
  'test/support/kept-games.js',
);

const TURNS = 15;
const MOVES = GAMES.G.match(/../g).slice(0, 30);

function saveWith(rounds, days) {
  const save = joinSave([]);
  keepRounds(save, 0, rounds);
  for (let day = 0; day < days; day++) {
    const date = new Date(Date.now() - day * 86_400_000).toISOString().slice(0, 10);
    writeEntries(save, noteSolved(save, date, {}, '').entries);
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
  return async (...calls) => {
    const before = await busy();
    await page.evaluate(async (calls) => {
      for (const [method, value] of calls) {
        if (!(await window.game[method](value))) throw new Error(`${method} did nothing.`);
        await window.drawn();
      }
    }, calls);
    return ((await busy()) - before) / calls.length;
  };
}

async function takeTurn(run) {
  await run(['start', 'two-players']);
  const move = await run(...MOVES.map((square) => ['play', square]));
  await run(['restart']);
  const menu = await run(['menu']);
  return { 'A move': move, 'The menu': menu, 'My games': await run(['showGames']) };
}

export default async function keptGames({ report }) {
  const [server, browser] = await Promise.all([serve(DIST), launch()]);
  try {
    const saves = [saveWith(0, 0), saveWith(200, 365)];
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
      report(`${name}, with 200 games and 365 puzzles`, full, { unit: ' ms' });
    }
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
  for (const rounds of [200, 600]) {
    const { entries } = JSON.parse(saveWith(rounds, 0));
    report(`Kept games after ${rounds} rounds`, JSON.stringify(entries).length / 1000, { unit: ' kB' });
  }
}
