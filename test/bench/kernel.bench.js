// The built coach's start-up, cancelling and exact solver, beside Egaroucid for Web.
import { node } from '../../scripts/run.mjs';
import { SOLVING_LEVEL, startEgaroucid } from './egaroucid.js';
import { CpuMeter, percentile } from './measure.js';
import { readScoredMoves } from './problems.js';

const START = `${'-'.repeat(27)}OX------XO${'-'.repeat(27)} X`;
/** FFO 40-44 come last. */
const HARDEST = 5;

/** The median CPU time, in five new processes, from before `code` loads anything until it has run. */
async function startUpMs(code) {
  const script = `import { CpuMeter } from './test/bench/measure.js';
    const meter = new CpuMeter();
    await meter.time(async () => { ${code} });
    console.log(meter.ms);`;
  const times = [];
  while (times.length < 5) times.push(Number(await node('--input-type=module', '--eval', script)));
  return percentile(times, 50);
}

/** The longest that the thread stays busy after a search is due to be cancelled. */
async function slowestCancelMs(solve) {
  const times = [];
  for (let delay = 50; delay <= 500; delay += 45) {
    const due = performance.now() + delay;
    await solve(START, { signal: AbortSignal.timeout(delay) }).catch(() => undefined);
    // A search waits for the one before it to stop.
    await solve(`${'-'.repeat(62)}OX X`);
    times.push(performance.now() - due);
  }
  return Math.max(...times);
}

async function solveAll(problems, solve) {
  const meter = new CpuMeter();
  let [right, nodes] = [0, 0];
  for (const { position, scores, best } of problems) {
    const answer = await meter.time(() => solve(position));
    if (answer.score === best && scores.get(answer.move) === best) right++;
    nodes += answer.nodes;
  }
  return { right, nodes, seconds: meter.ms / 1000 };
}

export default async function kernel({ data, peer, report, skip }) {
  await node('esbuild.config.mjs', '--site');
  const { solve } = await import('reversi-elements/dist/reversi-coach.js');

  const ready = await startUpMs(
    `await (await import('reversi-elements/dist/reversi-coach.js')).analyse('${START}', { depth: 1 });`,
  );
  report('Ready to search', ready, { unit: ' ms', digits: 0 });
  if (peer) {
    const start = `await (await import('./test/bench/egaroucid.js')).startEgaroucid(${JSON.stringify(peer)});`;
    const peerReady = await startUpMs(start);
    report("  The peer's start-up", peerReady, { unit: ' ms', digits: 0 });
    report("  The coach's, as a part of it", (100 * ready) / peerReady, { unit: '%', max: 10 });
  }
  report('Slowest cancel', await slowestCancelMs(solve), { unit: ' ms', digits: 0, max: 100 });

  if (!data) return skip('FFO 1-44', 'give --data <folder with ffo-1-44.obf>');
  const problems = readScoredMoves(data, 'ffo-1-44.obf');
  const byCoach = (position) => solve(position, { emptiesToWinner: true });
  const easier = await solveAll(problems.slice(0, -HARDEST), byCoach);
  const hardest = await solveAll(problems.slice(-HARDEST), byCoach);
  report('FFO 1-44, exact scores with a best move', easier.right + hardest.right, { digits: 0, min: 44 });
  report('FFO 40-44, nodes', hardest.nodes / 1e6, { unit: ' M', digits: 0 });
  report('FFO 40-44, CPU time', hardest.seconds, { unit: ' s' });

  if (!peer) return skip('Beside the peer', "give --peer <folder with Egaroucid for Web's ai.js and ai.wasm>");
  const search = await startEgaroucid(peer);
  const theirs = await solveAll(problems.slice(-HARDEST), (position) => search(position, SOLVING_LEVEL));
  if (theirs.right < HARDEST) throw new Error('The peer did not solve FFO 40-44, so its time means nothing.');
  report("  The peer's", theirs.seconds, { unit: ' s' });
  report("  The coach's, as a part of it", (100 * hardest.seconds) / theirs.seconds, { unit: '%', max: 33.3 });
}
