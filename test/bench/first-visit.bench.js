// A newcomer's visit to each edition on the built site, by touch, on a CPU four times slower.
import { node } from '../../scripts/run.mjs';
import { launch, serve, SITE } from '../support/e2e.js';
import { Visitor } from './visitor.js';

const SLOWDOWN = 4;
const MAX_TASK_MS = 100;
const MAX_ANSWER_MS = 200;

const button = (text) => ['button', text];

async function playRound(visitor) {
  for (;;) {
    const { result, legal, transcript } = await visitor.waitFor(
      '((state) => (state.result || (state.legal.length && state.turn === state.human)) && state)(probes.state())',
    );
    if (result) return;
    const square = `#${legal[legal.length >> 1]}`;
    await visitor.tap(`move ${transcript.length / 2 + 1}`, square, `${square} .stone`);
  }
}

async function takeLesson(visitor) {
  await visitor.tap('Review', button('Review'), '.review');
  await visitor.tap('the first question', button('Learn from'), button('Show me'));
  await visitor.tap('Show me', button('Show me'), button('Better'));
}

const VISITS = {
  async nook(visitor) {
    await visitor.tap('How to play', '[aria-label="How to play"]', 'dialog');
    await visitor.tap('closing it', 'dialog button', 'reversi-menu');
    await visitor.tap('the opponents', button('Play the computer'), button('Hard'));
    await visitor.tap('starting a round', button('Hard'), 'reversi-board');
    await playRound(visitor);
    await takeLesson(visitor);
    while ((await visitor.evaluate('probes.state().screen')) !== 'menu')
      await visitor.tap('Back', '.rail button', 'body');
    await visitor.tap('My games', button('My games'), '.games');
    await visitor.tap('Back', '.rail button', 'reversi-menu');
    await visitor.tap('the puzzle', button('Today’s puzzle'), 'reversi-board');
    await visitor.tap('a try at the puzzle', 'td:has(.dot)', 'body');
  },

  async arcade(visitor) {
    await playRound(visitor);
    await takeLesson(visitor);
  },
};

/** The CPU time of each task of the page's main thread since the first tap, with the step that it belongs to. */
function tasksIn(events) {
  const steps = events.filter(({ name }) => name.startsWith('step: ')).sort((a, b) => a.ts - b.ts);
  const [first] = steps;
  return events
    .filter(
      ({ name, pid, tid, ts }) => name.endsWith('::RunTask') && pid === first.pid && tid === first.tid && ts > first.ts,
    )
    .map(({ ts, tdur = 0 }) => ({
      ms: tdur / 1000,
      step: steps.findLast((step) => step.ts <= ts).name.slice('step: '.length),
    }));
}

async function measureVisit(site, edition) {
  const browser = await launch();
  try {
    const visitor = await Visitor.open(browser, `${site}${edition}.html`, SLOWDOWN);
    await visitor.waitFor(`probes.centreOf('[part~=mode], td')`);
    await browser.startTracing(undefined, { categories: ['toplevel', 'blink.user_timing'] });
    await VISITS[edition](visitor);
    const tasks = tasksIn(JSON.parse(await browser.stopTracing()).traceEvents);
    return { tasks, taps: visitor.taps };
  } finally {
    await browser.close();
  }
}

const isInPlay = ({ step }) => step.startsWith('move');

export default async function firstVisit({ report }) {
  /** Reports the longest of `timings`, and lists the others that are over the target. */
  function reportLongest(name, timings, max) {
    const [longest, ...others] = timings.toSorted((a, b) => b.ms - a.ms);
    report(`${name} (${longest.step})`, longest.ms, { unit: ' ms', digits: 0, max });
    for (const { ms, step } of others.filter(({ ms }) => ms > max)) console.log(`    ${ms.toFixed(0)} ms: ${step}`);
  }

  await node('esbuild.config.mjs', '--site');
  const server = await serve(SITE, { gzip: true });
  try {
    for (const edition of Object.keys(VISITS)) {
      const { tasks, taps } = await measureVisit(server.url, edition);
      reportLongest(`${edition}: longest task in play`, tasks.filter(isInPlay), MAX_TASK_MS);
      reportLongest(`${edition}: slowest answer to a move`, taps.filter(isInPlay), MAX_ANSWER_MS);
      reportLongest(
        `${edition}: slowest other answer`,
        taps.filter((tap) => !isInPlay(tap)),
        MAX_ANSWER_MS,
      );
    }
  } finally {
    await server.close();
  }
}
