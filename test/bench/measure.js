import { execFileSync } from 'node:child_process';

/** The CPU time of this process so far, in milliseconds. Other programs do not add to it. */
export function cpuNow() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function cpuMs(work) {
  const before = cpuNow();
  work();
  return cpuNow() - before;
}

/** Adds up in `ms` the CPU time of all that it is given to `time`, which may be asynchronous. */
export class CpuMeter {
  ms = 0;

  async time(work) {
    const before = cpuNow();
    const result = await work();
    this.ms += cpuNow() - before;
    return result;
  }
}

/** The least value that `percent` of the values do not exceed. */
export const percentile = (values, percent) =>
  values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];

/** The page's main-thread trace events while `work` runs. */
export async function traced(browser, page, work) {
  await browser.startTracing(page, { categories: ['toplevel', 'devtools.timeline', 'blink.user_timing'] });
  await page.evaluate(() => performance.mark('page'));
  await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const { pid, tid } = traceEvents.find(({ name }) => name === 'page');
  return traceEvents.filter((event) => event.pid === pid && event.tid === tid);
}

/** The most CPU time that one task among trace events took, in milliseconds. */
export const longestTask = (events) =>
  percentile(
    events.filter(({ name }) => name.endsWith('::RunTask')).map(({ tdur = 0 }) => tdur / 1000),
    100,
  );

/** The resident memory of Chromium's renderers, which hold the page and its workers. */
export async function rendererMegabytes(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const kilobytes = execFileSync('ps', ['-o', 'rss=', '-p', ids.join()], { encoding: 'utf8' });
  return kilobytes.match(/\d+/g).reduce((sum, each) => sum + (each * 1024) / 1e6, 0);
}
