// Ten years of daily puzzles, and the solver on the deepest positions that a puzzle may have.
import { Position } from '../../src/engine/position.js';
import { pick, seededDice } from '../../src/engine/random.js';
import { finish } from '../../src/engine/search.js';
import { dailyPuzzle } from '../../src/study/daily.js';
import { solvedProblem } from '../../src/study/problem.js';
import { emptiesIn, MAX_EMPTIES, outcomeOf } from '../../src/study/solver.js';
import { brokenConditions, dateAfter } from '../study/daily-conditions.js';
import { CpuMeter, percentile } from './measure.js';

const FIRST_DATE = '2027-01-01';
const DAYS = 3653;
const ENDINGS = 200;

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
    const winners = position.legalMoves().filter((square) => finish(outcomeOf(position, square)) > 0);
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

async function deepestEndings(report) {
  const times = [];
  for (let seed = 0; seed < ENDINGS; seed++) {
    const roll = seededDice(seed);
    let position = Position.start;
    while (position.turn && emptiesIn(position) > MAX_EMPTIES)
      position = position.play(pick(position.legalMoves(), roll));
    times.push((await timed(() => solvedProblem(position))).ms);
  }
  for (const percent of [50, 100]) {
    report(`Goal of ${ENDINGS} random endings of ${MAX_EMPTIES}, percentile ${percent}`, percentile(times, percent), {
      unit: ' ms',
    });
  }
}

export default async function ({ report }) {
  await tenYears(report);
  await deepestEndings(report);
}
