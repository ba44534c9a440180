// Lighthouse's default phone profile, on a first visit to each page of the built site.
import { once } from 'node:events';
import { createServer } from 'node:net';
import lighthouse from 'lighthouse';
import { run } from '../../scripts/run.mjs';
import { launch, serve, SITE } from '../support/e2e.js';

const PAGES = ['index.html', 'nook.html', 'arcade.html', 'embed.html', 'article.html', 'guidebook/index.html'];
const SERVINGS = { gzipped: { gzip: true }, uncompressed: { gzip: false } };
/** Tasks are timed by the clock, so scores scatter. The median run counts. */
const RUNS = 5;
const TARGETS = { performance: 95, accessibility: 100, 'best-practices': 100 };

async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

async function audit(url, port, name, report) {
  const runs = [];
  while (runs.length < RUNS) {
    const { lhr } = await lighthouse(url, { port, onlyCategories: Object.keys(TARGETS) });
    if (lhr.runtimeError) throw new Error(`${name}: ${lhr.runtimeError.message}`);
    runs.push(lhr);
  }
  const speedOf = ({ categories }) => Math.round(categories.performance.score * 100);
  const lhr = runs.sort((a, b) => speedOf(a) - speedOf(b))[RUNS >> 1];
  console.log(`  ${name}: runs of ${runs.map(speedOf).join(', ')}`);
  for (const [category, min] of Object.entries(TARGETS)) {
    const { score, auditRefs } = lhr.categories[category];
    report(`${name}: ${category}`, Math.round(score * 100), { digits: 0, min });
    const faults = auditRefs.filter(({ id, weight }) => weight && (lhr.audits[id].score ?? 1) < 0.95);
    for (const { id } of faults) console.log(`    ${id} ${lhr.audits[id].displayValue ?? ''}`);
  }
  report(`${name}: interactive`, lhr.audits.interactive.numericValue / 1000, { unit: ' s' });
  report(`${name}: layout shift`, lhr.audits['cumulative-layout-shift'].numericValue, { digits: 3 });
}

export default async function ({ report }) {
  run('npm run --silent build -- --site');
  for (const [serving, options] of Object.entries(SERVINGS)) {
    const port = await freePort();
    const [server, browser] = await Promise.all([
      serve(SITE, options),
      launch({ args: [`--remote-debugging-port=${port}`] }),
    ]);
    try {
      for (const page of PAGES) await audit(server.url + page, port, `${page}, ${serving}`, report);
    } finally {
      await Promise.all([server.close(), browser.close()]);
    }
  }
}
