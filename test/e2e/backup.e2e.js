import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { SITE_URL, visit } from '../support/browser.js';
import { button, gameShows, recordsOf, saveOf, stored } from '../support/game-page.js';
import { GAMES } from '../support/games.js';

const says = (page, words) => page.getByRole('status').getByText(words).waitFor();
const coins = (page, count) => page.getByRole('img', { name: `${count} coins` }).waitFor();
const requests = (page) => page.evaluate(() => window.requestsToLast);

const countRequests = (page) =>
  page.addInitScript(() => {
    window.requestsToLast = 0;
    navigator.storage.persist = async () => ++window.requestsToLast > 0;
  });

async function restore(page, contents) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Restore').press('Enter')]);
  await chooser.setFiles({ name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(contents) });
}

/** Opens a page whose stored round lacks one move, and wins it. Nothing may have been asked for by then. */
async function win(page, path, start) {
  await page.goto(SITE_URL + path);
  await gameShows(page);
  await start?.();
  await gameShows(page, { mode: 'easy' });
  assert.equal(await requests(page), 0);
  await page.evaluate((square) => window.game.play(square), GAMES.D.slice(-2));
  await gameShows(page, { result: 'black' });
}

test('a backup carries coins and records to another browser, where a bad file changes nothing', async (t) => {
  // At any hour, the date in one of these two zones is not UTC's.
  const timeZone = new Date().getUTCHours() < 11 ? 'Pacific/Pago_Pago' : 'Pacific/Kiritimati';
  const page = await visit(t, '', { before: countRequests, timezoneId: timeZone });
  await coins(page, 30);
  const save = saveOf({ easy: GAMES.D.slice(0, -2) });
  await stored(page, { 'game:': save, 'game:preview': save });
  await win(page, 'embed.html', () => page.getByLabel('Opens on').selectOption('Easy'));
  assert.equal(await requests(page), 0, 'an embedded tag asks for no lasting storage');
  await win(page, 'nook.html?mode=easy');
  assert.equal(await requests(page), 1);

  await page.goto(SITE_URL);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Back up').click()]);
  await says(page, 'in the downloaded file');
  assert.equal(
    download.suggestedFilename(),
    `reversi-backup-${new Date().toLocaleDateString('sv', { timeZone })}.json`,
  );
  const backup = await readFile(await download.path(), 'utf8');

  const other = await visit(t, '', { before: countRequests });
  await coins(other, 30);
  const untouched = await stored(other);
  for (const bad of [backup.slice(0, -9), '']) {
    await restore(other, bad);
    await says(other, 'Nothing was changed');
  }
  assert.deepEqual([await stored(other), await requests(other)], [untouched, 0]);

  await restore(other, backup);
  await says(other, 'Restored: 1 round came in. You have 35 coins: the higher');
  await coins(other, 35);
  assert.equal(await requests(other), 1);
  await other.goto(`${SITE_URL}nook.html`);
  await button(other, 'Play now').waitFor();
  assert.deepEqual((await recordsOf(other)).easy, { won: 1, drawn: 0, lost: 0 });

  await other.addInitScript(() => (IDBFactory.prototype.open = () => window.noSuchStorage()));
  await other.goto(SITE_URL);
  await restore(other, backup);
  await says(other, 'not saving your progress');
});
