// Ten years of daily puzzles, the solver on the deepest positions that a puzzle may have, and a page full of both.
import { importBundled } from '../../scripts/build/bundle.mjs';
import { node } from '../../scripts/run.mjs';
import { brokenConditions, dateAfter } from '../study/daily-conditions.js';
import { DIST, launch, serve } from '../support/e2e.js';
import { showPage } from '../support/host-page.js';
import { CpuMeter, longestTask, percentile, traced } from './measure.js';

const {
  dailyPuzzle,
  countEmpties,
  runToCompletion,
  MAX_SOLVER_EMPTIES,
  solveMove,
  pickRandom,
  Position,
  seededRandomInt,
  problemFromPosition,
} = await importBundled(
  ...['position', 'random'].map((name) => `src/engine/${name}.ts`),
  'src/runtime/slices.ts',
  ...['daily', 'problem', 'solver'].map((name) => `src/study/${name}.ts`),
);

const FIRST_DATE = '2027-01-01';
const DAYS = 3653;
const ENDINGS = 200;
const TAGS = 30;

async function timed(work) {
  const meter = new CpuMeter();
  return { result: await meter.time(work), ms: meter.ms };
}

async function tenYears(report) {
  const positions = new Set();
  const times = [];
  let broken = 0;
  for (let day = 0; day < DAYS; day++) {
    const date = dateAfter(FIRST_DATE, day);
    const { result: position, ms } = await timed(() => dailyPuzzle(date));
    const winners = position.legalMoves().filter((square) => runToCompletion(solveMove(position, square)) > 0);
    broken += Math.sign(brokenConditions(date, position, winners).length);
    positions.add(String(position));
    times.push(ms);
  }
  const share = (100 * times.filter((ms) => ms <= 1000).length) / DAYS;
  report(`Different puzzles in ${DAYS} days`, positions.size, { digits: 0, min: DAYS });
  report('Puzzles that break a condition', broken, { digits: 0, max: 0 });
  report('Made within 1 s of CPU time', share, { unit: '%', min: 95 });
  for (const percent of [50, 95, 100])
    report(`CPU time, percentile ${percent}`, percentile(times, percent), { unit: ' ms' });
}

/** Gives those that are puzzles, the slowest first. */
async function deepestEndings(report) {
  const endings = [];
  for (let seed = 0; seed < ENDINGS; seed++) {
    const roll = seededRandomInt(seed);
    let position = Position.start;
    while (position.turn && countEmpties(position) > MAX_SOLVER_EMPTIES)
      position = position.play(pickRandom(position.legalMoves(), roll));
    endings.push({ position, ...(await timed(() => problemFromPosition(position))) });
  }
  const times = endings.map(({ ms }) => ms);
  for (const percent of [50, 100]) {
    report(
      `Goal of ${ENDINGS} random endings of ${MAX_SOLVER_EMPTIES}, percentile ${percent}`,
      percentile(times, percent),
      {
        unit: ' ms',
      },
    );
  }
  return endings
    .filter(({ result }) => result.goal)
    .sort((a, b) => b.ms - a.ms)
    .map(({ position }) => position);
}

/** Runs in the page: sets one puzzle after another, and tries a move in each. They then work side by side. */
async function setPuzzles(sources) {
  const attempts = [];
  for (const { square, ...properties } of sources) {
    const tag = document.body.appendChild(Object.assign(document.createElement('reversi-puzzle'), properties));
    attempts.push(tag.attempt(square));
    await new Promise((resolve) => setTimeout(resolve));
  }
  await Promise.all(attempts);
}

async function pageOfPuzzles(report, endings) {
  const sources = [];
  for (const [week, position] of endings.slice(0, TAGS / 2).entries()) {
    const date = dateAfter('2027-01-03', 7 * week);
    sources.push({ position: String(position), square: position.legalMoves()[0] });
    sources.push({ daily: true, date, square: (await dailyPuzzle(date)).legalMoves()[0] });
  }
  await node('esbuild.config.mjs', '--site');
  const [browser, server] = await Promise.all([launch(), serve(DIST)]);
  try {
    const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
    await showPage(page, server.url, '<script type="module" src="reversi-article.js"></script>');
    const events = await traced(browser, page, () => page.evaluate(setPuzzles, sources));
    report(`Longest task while ${TAGS} puzzles are set and tried`, longestTask(events), { unit: ' ms', under: 50 });
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}

export default async function puzzles({ report }) {
  await tenYears(report);
  await pageOfPuzzles(report, await deepestEndings(report));
}
