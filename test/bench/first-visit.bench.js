// The main thread's tasks in a newcomer's visit, each in a new browser. A visit takes about two minutes.
import { node } from '../../scripts/run.mjs';
import { serve, SITE } from '../support/e2e.js';
import { EDITIONS, tracedVisit } from './first-visit.js';
import { percentile } from './measure.js';

const SLOW_PHONE = 4;
/** The most CPU time for a task, by how many times slower the CPU is. */
const LIMITS_MS = { 1: 12, [SLOW_PHONE]: 50 };
const LISTED = 5;

/** Each task since the first paint, the longest first, with the step of the visit that it belongs to. */
export function tasksOf(events) {
  const inOrder = events.toSorted((a, b) => a.ts - b.ts);
  const steps = inOrder.filter(({ name }) => name.startsWith('step: '));
  const threads = new Set(steps.map(({ pid, tid }) => `${pid} ${tid}`));
  const own = inOrder.filter(({ pid, tid }) => threads.has(`${pid} ${tid}`));
  const [paint, audio] = ['firstPaint', 'audio'].map((wanted) => own.find(({ name }) => name === wanted)?.ts);
  return own
    .filter(({ name, ts }) => name.endsWith('::RunTask') && ts >= paint)
    .map(({ ts, dur, tdur = 0, pid, tid }) => ({
      ts,
      dur,
      pid,
      tid,
      ms: tdur / 1000,
      step: steps.findLast((step) => step.ts <= ts)?.name.slice('step: '.length) ?? 'loading',
      startsAudio: ts <= audio && audio <= ts + dur,
    }))
    .sort((a, b) => b.ms - a.ms);
}

export default async function firstVisit({ report }) {
  await node('esbuild.config.mjs', '--site');
  const server = await serve(SITE, { gzip: true });
  try {
    for (const edition of Object.keys(EDITIONS)) {
      for (const [rate, max] of Object.entries(LIMITS_MS)) {
        const all = tasksOf(await tracedVisit(server.url, edition, Number(rate)));
        const tasks = all.filter(({ startsAudio }) => !startsAudio);
        const over = tasks.filter(({ ms }) => ms > max);
        report(`${edition}, CPU ${rate} times slower: longest task`, tasks[0].ms, { unit: ' ms', max });
        report(`  Tasks over ${max} ms`, over.length, { digits: 0 });
        for (const { ms, step } of over.slice(0, LISTED)) console.log(`    ${ms.toFixed(1)} ms in ${step}`);
        const ofMoves = tasks.filter(({ step }) => step.startsWith('move')).map(({ ms }) => ms);
        report('  Longest during the moves', percentile(ofMoves, 100), { unit: ' ms' });
        const audio = all.find(({ startsAudio }) => startsAudio);
        if (audio) report("  The browser's start of audio", audio.ms, { unit: ' ms' });
      }
    }
  } finally {
    await server.close();
  }
}
