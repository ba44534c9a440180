import assert from 'node:assert/strict';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { newPage, scratchFolder, serveDuring, visit } from '../support/browser.js';
import { computerAnswers, gameShows } from '../support/game-page.js';

const looks = (page) =>
  page.locator('[part~=table]').evaluate((table) => ({
    lang: table.closest('[lang]').lang,
    ground: getComputedStyle(table).backgroundColor,
  }));

test('the copied snippet and the offered files make the game of the preview', async (t) => {
  const page = await visit(t, 'embed.html', { permissions: ['clipboard-read', 'clipboard-write'] });
  await page.getByLabel('Edition').selectOption('Arcade');
  await page.getByLabel('Opens on').selectOption('Thoughtful');
  await page.getByLabel('Language').selectOption('French');
  await page.getByLabel('Coach').selectOption('Master and Review');
  await page.getByLabel('Table').fill('#102040');
  await gameShows(page, { mode: 'thoughtful' });
  await page.locator('reversi-game [lang=fr]').first().waitFor();
  const chosen = { lang: 'fr', ground: 'rgb(16, 32, 64)' };
  assert.deepEqual(await looks(page), chosen);

  const folder = await scratchFolder(t);
  for (const link of await page.locator('#files a').all()) {
    const [download] = await Promise.all([page.waitForEvent('download'), link.click()]);
    await download.saveAs(join(folder, download.suggestedFilename()));
  }
  await page.getByRole('button', { name: 'Copy the snippet' }).click();
  await page.getByText('Copied.').waitFor();
  const snippet = await page.evaluate(() => navigator.clipboard.readText());
  await writeFile(join(folder, 'index.html'), `<!doctype html><title>Host</title>${snippet}`);

  const host = await newPage(t);
  await host.goto((await serveDuring(t, folder)).url);
  await computerAnswers(host);
  assert.equal((await gameShows(host)).mode, 'thoughtful');
  assert.deepEqual(await looks(host), chosen);
  for (const each of [page, host]) await each.locator('reversi-game').getByText('Maître').waitFor();
});

test('events arrive as the preview is played, and undone choices leave the snippet', async (t) => {
  const page = await visit(t, 'embed.html');
  const plain = '<script type="module" src="reversi.js"></script>\n<reversi-game></reversi-game>';
  await page.getByLabel('Opens on').selectOption('Hard');
  await page.getByLabel('Frame').fill('#ffffff');
  await computerAnswers(page);
  const [reply, move] = await page.locator('#events li').allTextContents();
  assert.match(reply, /^reversi-move .*"by":"computer"/);
  assert.match(move, /^reversi-move .*"square":"f5"/);
  assert.notEqual(await page.locator('#snippet').textContent(), plain);

  await page.getByRole('button', { name: 'Reset colours' }).click();
  await page.getByLabel('Opens on').selectOption('The menu');
  await gameShows(page, { screen: 'menu' });
  assert.equal(await page.locator('#snippet').textContent(), plain);
});
