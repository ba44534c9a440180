// How quickly an archive of games is read, and whether the file form holds the page while it reads the largest.
import assert from 'node:assert/strict';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import { importBundled } from '../../scripts/build/bundle.mjs';
import { ROOT } from '../../scripts/run.mjs';
import { launch } from '../support/e2e.js';
import { cpuMs } from './measure.js';

const { MAX_GAMES, MAX_NESTING, NAMED_FORMS, NAMELESS_FORMS, parseGames, Position, randomGame, seededRandomInt } =
  await importBundled(
    'src/files/index.ts',
    'src/files/error.ts',
    'src/engine/position.ts',
    'src/engine/random.ts',
    'test/files/writers.js',
  );

const GAMES = 1000;
const LIMIT = 20_000_000;
const LONG_TASK_MS = 50;
const WRITERS = { ...NAMED_FORMS, ...NAMELESS_FORMS };

/** As many copies of the games as fit in `size` bytes. */
function archive(form, games, size) {
  const write = (list) => Buffer.from(WRITERS[form](list, seededRandomInt(1)));
  const once = write(games);
  const copies = Math.floor(size / (once.length + 2));
  const bytes = form === 'wthor' ? write(Array(copies).fill(games).flat()) : Buffer.from(`${once}\n\n`.repeat(copies));
  return { bytes, count: copies * games.length };
}

/** Runs in the page: gives the form the file that was put aside, and resolves once its first game opens. */
function openInForm() {
  return new Promise((onOpen) => {
    const form = document.body.appendChild(window.files.createFileForm({ say() {}, onOpen: () => onOpen() }));
    form.performUpdate();
    const picker = form.shadowRoot.querySelector('[type=file]');
    picker.files = document.querySelector('input').files;
    picker.dispatchEvent(new Event('change'));
  });
}

/** The CPU time of the main thread's longest task, up to the drawing of the list of games. */
async function longestTask(browser, script, buffer) {
  const page = await browser.newPage();
  await page.setContent('<input type="file">');
  await page.addScriptTag({ content: script });
  await page.locator('input').setInputFiles({ name: 'games', mimeType: 'text/plain', buffer });
  await browser.startTracing(page, { categories: ['toplevel', 'blink.user_timing'] });
  await page.evaluate(() => performance.mark('page'));
  await page.evaluate(openInForm);
  await page.getByRole('radio').first().waitFor();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  await page.close();
  const { pid, tid } = traceEvents.find(({ name }) => name === 'page');
  const tasks = traceEvents.filter((event) => event.pid === pid && event.tid === tid && event.tdur);
  assert.ok(tasks.length > 10);
  return tasks.reduce((longest, { tdur }) => Math.max(longest, tdur / 1000), 0);
}

const filled = (head, unit, size = LIMIT) => head + unit.repeat((size - head.length) / unit.length);

/** Texts that are past a limit or hold nothing, each with its error's code. */
const REFUSED = {
  'tiny games': ['', 'f5d6c3\n', 'too-many'],
  'tiny games in SGF': ['', '(;B[fe])', 'too-many'],
  'tiny games in a table': ['id,moves\n', '1,f5d6c3\n', 'too-many'],
  variations: ['f5\n', '(e6)\n', 'too-many'],
  'nested variations': ['f5 ', '(', 'too-deep'],
  'empty lines': ['', '\n', 'no-game'],
};

/** Texts of so many games or variations. */
const COUNTED = {
  'tiny games': (count) => 'f5d6c3\n'.repeat(count),
  'variations at the greatest depth': (count) =>
    `f5\n${`${'(e6 '.repeat(MAX_NESTING)}${')'.repeat(MAX_NESTING)}\n`.repeat(Math.floor((count - 1) / MAX_NESTING))}`,
};

/** The CPU time that reading takes, and the heap that its games then hold. */
function cost(text) {
  setFlagsFromString('--expose-gc');
  function heap() {
    // The engine keeps the last text that a pattern matched.
    /./.test('a');
    runInNewContext('gc')();
    return process.memoryUsage().heapUsed;
  }
  const before = heap();
  let games;
  const ms = cpuMs(() => (games = parseGames(text)));
  return { ms, bytes: heap() - before, games };
}

function limits(report) {
  for (const [name, [head, unit, code]] of Object.entries(REFUSED)) {
    const text = filled(head, unit);
    const ms = cpuMs(() => assert.throws(() => parseGames(text), { code }));
    report(`refusing 20 MB of ${name}`, ms / 1000, { unit: ' s', max: 2 });
  }
  for (const [name, write] of Object.entries(COUNTED)) {
    // A text that is still a rope would be flattened, and counted, while it is read.
    const [quarter, whole] = [MAX_GAMES / 4, MAX_GAMES].map((count) => cost(Buffer.from(write(count)).toString()));
    report(`${MAX_GAMES} ${name}`, whole.ms / 1000, { unit: ' s' });
    report('  memory', whole.bytes / 1e6, { unit: ' MB', digits: 0 });
    report('  time for one, against that in a quarter as many', whole.ms / quarter.ms / 4, { max: 1.5 });
    report('  memory for one, likewise', whole.bytes / quarter.bytes / 4, { max: 1.5 });
    assert.ok(quarter.bytes > 0);
  }
}

export default async function files({ report }) {
  limits(report);
  const roll = seededRandomInt(1);
  const games = Array.from({ length: GAMES }, () => ({
    ...randomGame(Position.start, 60, roll),
    black: 'Ann',
    white: 'Ben',
  }));
  const { outputFiles } = await build({
    entryPoints: [`${ROOT}/src/coach/file-form/index.ts`],
    ...{ bundle: true, minify: true, globalName: 'files', write: false },
  });
  const browser = await launch();
  try {
    for (const form of ['pgn', 'ggf', 'quest', 'transcript']) {
      const [quarter, whole] = [LIMIT / 4, LIMIT].map((size) => archive(form, games, size));
      const [quarterMs, ms] = [quarter, whole].map(({ bytes, count }) =>
        cpuMs(() => assert.equal(parseGames(bytes).length, count)),
      );
      report(`20 MB as ${form}: ${whole.count} games`, ms / 1000, { unit: ' s' });
      report('  time for a game, against that in 5 MB', ms / whole.count / (quarterMs / quarter.count), { max: 1.5 });
      const longest = await longestTask(browser, outputFiles[0].text, whole.bytes);
      report('  longest task in the file form', longest, { unit: ' ms', digits: 0, under: LONG_TASK_MS });
    }
  } finally {
    await browser.close();
  }
}
