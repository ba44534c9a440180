// The steps of `npm test` share a terminal, so each prints only its failures and one line of totals.
import { relative } from 'node:path';
import { inspect } from 'node:util';

const totals = (kind, passed, failed) => `${kind}: ${passed} passed, ${failed} failed\n`;

/** For node:test, under one-process.mjs. */
export default async function* nodeReporter(events) {
  let [passed, failed] = [0, 0];
  for await (const { type, data } of events) {
    if (data?.skip || data?.todo) continue;
    if (type === 'test:pass' && data.details.type !== 'suite') passed++;
    if (type !== 'test:fail' || data.details.error.failureType === 'subtestsFailed') continue;
    failed++;
    const { error } = data.details;
    yield `\n✖ ${data.name} (${relative('.', data.file ?? '.')})\n${inspect(error.cause ?? error, { depth: 4 })}\n`;
  }
  yield totals(process.argv[2], passed, failed);
}

const testsIn = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsIn)] : []);

/** For Web Test Runner. A file that crashes counts as one failure. */
export const browserTotals = {
  onTestRunFinished({ sessions }) {
    const tests = sessions.flatMap(({ testResults }) => testsIn(testResults)).filter((test) => !test.skipped);
    const passed = tests.filter((test) => test.passed).length;
    const failed = tests.length - passed || sessions.filter((session) => !session.passed).length;
    // The runner erases the last line as it stops, so that one is blank.
    process.stdout.write(`${totals('browser', passed, failed)}\n`);
  },
};
