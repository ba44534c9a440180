// The exact solver's speed on tournament endings, beside an older build of the coach.
import { node } from '../../scripts/run.mjs';
import { CpuMeter, percentile } from './measure.js';
import { importOlder } from './older-build.js';
import { tournamentGames } from './review-games.js';

const POSITIONS = 100;
const EMPTIES = [20, 21, 22, 23, 24];
const MOVES_IN_A_GAME = 60;
const WARM_UP_EMPTIES = 16;

const positionWith = (empties, { start, moves }) =>
  moves.slice(0, MOVES_IN_A_GAME - empties).reduce((position, move) => position.play(move), start);

/** Each build's answers and CPU time. The builds take turns to go first, so that neither meets a quieter machine. */
async function solveInTurns(solvers, positions) {
  const builds = solvers.map((solve) => ({ solve, meter: new CpuMeter(), answers: [] }));
  for (const [index, position] of positions.entries()) {
    for (const { solve, meter, answers } of index % 2 ? builds.toReversed() : builds) {
      const msBefore = meter.ms;
      const answer = await meter.time(() => solve(String(position)));
      answers.push({ ...answer, ms: meter.ms - msBefore });
    }
  }
  return builds;
}

/** Whether `solve` finds that the answer's move leads to the answer's score. */
async function isBorneOut(solve, position, { move, score }) {
  const after = position.play(move);
  const reply = await solve(String(after));
  // A finished game is scored for black.
  return score === ((after.turn ?? 'black') === position.turn ? reply.score : -reply.score);
}

export default async function solver({ data, older, report, skip }) {
  if (!data || !older) return skip('Beside an older build', 'give --data and --older <folder of a built checkout>');
  await node('esbuild.config.mjs', '--site');
  const { solve } = await import('reversi-elements/dist/reversi-coach.js');
  const { solve: olderSolve } = await importOlder(older);

  const games = tournamentGames(data, POSITIONS);
  const positions = games.map((game, index) => positionWith(EMPTIES[index % EMPTIES.length], game));
  if (positions.some(({ turn }) => !turn)) throw new Error('A game ended before its position.');
  // Neither start-up nor compiling counts. These games are not among the measured ones.
  const warmUps = tournamentGames(data, 10, 0, 10).map((game) => positionWith(WARM_UP_EMPTIES, game));
  await solveInTurns([solve, olderSolve], warmUps);
  const [now, before] = await solveInTurns([solve, olderSolve], positions);

  let exact = 0;
  for (const [index, answer] of now.answers.entries()) {
    const agrees = answer.score === before.answers[index].score;
    if (agrees && (await isBorneOut(olderSolve, positions[index], answer))) exact++;
  }
  report(`Exact scores with a best move, of ${POSITIONS}`, exact, { digits: 0, min: POSITIONS });
  for (const [name, { meter, answers }] of Object.entries({ 'This build': now, 'The older build': before })) {
    report(`${name}, CPU time`, meter.ms / 1000, { unit: ' s' });
    report('  Nodes', answers.reduce((sum, { nodes }) => sum + nodes, 0) / 1e6, { unit: ' M', digits: 0 });
  }
  report('Speed beside the older build', before.meter.ms / now.meter.ms, { unit: ' times', digits: 2, min: 1 });
  // A few slow positions weigh heavily in the totals.
  const speeds = now.answers.map(({ ms }, index) => before.answers[index].ms / ms);
  report('  On the median position', percentile(speeds, 50), { unit: ' times', digits: 2 });
}
