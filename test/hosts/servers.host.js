// The guide's components in apps that render on a server: on a direct load, and after a change of route.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { newPage } from '../support/browser.js';
import { assertPlays } from '../support/host-page.js';
import { guide } from '../support/snippets.js';
import { nextApp, react18App, svelteApp } from './apps.js';
import { served } from './support.js';

const SCRIPT_DELAY_MS = 400;
const MOST_SHIFT = 0.02;

function watchShifts() {
  window.shift = 0;
  // Those that follow a click count too, or a change of route would be excused.
  new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (window.shift += value))).observe({
    type: 'layout-shift',
    buffered: true,
  });
}

async function openSlowly(t, url) {
  const page = await newPage(t, { viewport: { width: 390, height: 844 } });
  const logged = [];
  page.on('console', (message) => ['error', 'warning'].includes(message.type()) && logged.push(message.text()));
  await page.addInitScript(watchShifts);
  await page.route(/\.js($|\?)/, (route) => sleep(SCRIPT_DELAY_MS).then(() => route.continue()));
  await page.goto(url);
  return { page, logged };
}

async function assertHosted(t, { page, logged }) {
  await page.getByRole('img', { name: '777 coins' }).waitFor();
  await page.getByText('Playing hard').waitFor();
  const shift = await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => done(window.shift))));
  t.diagnostic(`layout shift ${shift.toFixed(4)}`);
  assert.ok(shift <= MOST_SHIFT, `The page shifted by ${shift}.`);
  await page.getByText(`Last move: ${await assertPlays(page.locator('reversi-game'))}`).waitFor();
  assert.deepEqual(logged, []);
}

for (const [name, build, section] of [
  ['Next.js', nextApp, 'React'],
  ['React 18', react18App, 'React'],
  ['SvelteKit', svelteApp, 'Svelte'],
]) {
  test(name, async (t) => {
    const url = await served(t, await build(guide(section)[0]));

    await t.test('on a direct load', async (t) => {
      const html = await (await fetch(`${url}play/`)).text();
      assert.match(html, /<reversi-game/, 'The server renders the tag.');
      await assertHosted(t, await openSlowly(t, `${url}play/`));
    });

    await t.test('after a change of route', async (t) => {
      const visit = await openSlowly(t, url);
      await visit.page.locator('[data-hydrated=true]').waitFor();
      await visit.page.evaluate(() => (window.isSameDocument = true));
      await visit.page.getByRole('link', { name: 'Play' }).click();
      await assertHosted(t, visit);
      assert.ok(await visit.page.evaluate(() => window.isSameDocument));
    });
  });
}
