// Runs the suites in this folder: `npm run bench -- [suite…] [--data <folder>] [--peer <folder>] [--older <folder>]`.
// A suite is a `<name>.bench.js` whose default export takes `{ data, peer, older, report, skip }`. Exits with 1 if a
// target is missed.
import { readdirSync } from 'node:fs';
import { parseArgs } from 'node:util';

const SUFFIX = '.bench.js';
const FOLDERS = ['data', 'peer', 'older'];
const suites = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));

function readArguments() {
  try {
    const options = Object.fromEntries(FOLDERS.map((name) => [name, { type: 'string' }]));
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    const unknown = positionals.find((name) => !suites.includes(name));
    if (unknown) throw new Error(`There is no suite "${unknown}".`);
    return { folders: values, names: positionals.length ? positionals : suites };
  } catch (error) {
    const choices = [...suites, ...FOLDERS.map((name) => `--${name} <folder>`)];
    console.error(`${error.message}\nUsage: npm run bench -- [${choices.join('] [')}]`);
    return process.exit(2);
  }
}

const tally = { met: 0, missed: 0, skipped: 0 };

/** Prints a figure. Its target is any of `min` and `max` (inclusive) and `under`; without one it only informs. */
function report(name, figure, { unit = '', digits = 1, min, max, under } = {}) {
  const target = Object.entries({ 'at least': min, 'at most': max, under })
    .filter(([, bound]) => bound !== undefined)
    .map(([words, bound]) => `${words} ${bound}${unit}`)
    .join(', ');
  const met = figure >= (min ?? -Infinity) && figure <= (max ?? Infinity) && figure < (under ?? Infinity);
  const verdict = target && (met ? 'met' : 'missed');
  if (verdict) tally[verdict]++;
  const shown = figure.toFixed(digits) + unit;
  console.log(`  ${name.padEnd(58)} ${shown.padStart(10)}  ${target.padEnd(26)} ${verdict}`.trimEnd());
}

function skip(name, reason) {
  tally.skipped++;
  console.log(`  ${name.padEnd(58)} skipped: ${reason}`);
}

const { folders, names } = readArguments();
for (const name of names) {
  console.log(name);
  const { default: suite } = await import(`./${name}${SUFFIX}`);
  await suite({ ...folders, report, skip });
}
console.log(`${tally.met} met, ${tally.missed} missed, ${tally.skipped} skipped`);
process.exitCode = tally.missed ? 1 : 0;
