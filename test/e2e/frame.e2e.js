import assert from 'node:assert/strict';
import { test } from 'node:test';
import { publish, SITE_URL, visit } from '../support/browser.js';

test('the embed page’s frame line works on another site, and its height fits', async (t) => {
  const page = await visit(t, 'embed.html#replay', { viewport: { width: 360, height: 900 } });
  await page.getByLabel('Paste a game').fill('1. f5 {<b>The</b> first move.} d6 2. c3');
  await page.getByLabel('My site takes').selectOption('Only an embed code');
  const line = await page.locator('#snippet', { hasText: '<iframe' }).textContent();

  await page.goto(await publish(line));
  const frame = page.frameLocator('[title="Reversi game to step through"]');
  await frame.getByRole('button', { name: 'Next' }).click();
  await frame.getByText('<b>The</b> first move.').first().waitFor();
  assert.ok(await frame.locator('html').evaluate((html) => html.scrollHeight <= innerHeight));

  await page.goto(`${SITE_URL}frame.html#${encodeURIComponent('{"name":"script"}')}`);
  await page.getByText('A frame cannot show “script”.').waitFor();
  await page.goto(`${SITE_URL}frame.html`);
  await page.getByRole('button', { name: /^Easy/ }).waitFor();
});
