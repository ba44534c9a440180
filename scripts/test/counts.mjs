// Reporters for both test runners. Each writes `{ passed, failed }` to the file that TEST_COUNTS names.
import { writeFileSync } from 'node:fs';

function save(counts) {
  if (process.env.TEST_COUNTS) writeFileSync(process.env.TEST_COUNTS, JSON.stringify(counts));
}

const testsIn = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsIn)] : []);

/** For Web Test Runner. A file that fails with no failed test (it crashed, or a hook threw) counts once. */
export const browserCounter = () => ({
  onTestRunFinished({ sessions }) {
    const counts = { passed: 0, failed: 0 };
    for (const session of sessions) {
      const tests = testsIn(session.testResults).filter((test) => !test.skipped);
      const passed = tests.filter((test) => test.passed).length;
      counts.passed += passed;
      counts.failed += tests.length - passed || Number(!session.passed);
    }
    save(counts);
  },
});

/** For node:test. A suite is no test, but one that fails for a reason of its own counts once. */
export default async function* nodeCounter(events) {
  const counts = { passed: 0, failed: 0 };
  for await (const { type, data } of events) {
    if (data?.skip || data?.todo) continue;
    if (type === 'test:pass' && data.details.type !== 'suite') counts.passed++;
    if (type === 'test:fail' && data.details.error.failureType !== 'subtestsFailed') counts.failed++;
  }
  save(counts);
  yield '';
}
