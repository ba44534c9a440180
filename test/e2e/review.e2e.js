import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { GAMES } from '../support/games.js';
import { layoutFaults } from '../support/layout-faults.js';
import { seat } from '../support/player.js';
import { ENDING, SIZES } from '../support/screens.js';

const COACH = '<script type="module" src="reversi-coach.js"></script>';
const FINISHED = /Review finished\./;

async function reviewing(t, text) {
  const player = await seat(t, `${COACH}<reversi-game coach></reversi-game>`);
  await player.page.locator('reversi-game').evaluate((game, record) => game.review(record), text);
  return player;
}

const button = (page, name) => page.getByRole('button', { name, exact: true });

const chooseFile = (page, text) =>
  page.locator('[type=file]').setInputFiles({ name: 'games.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });

/** Runs in the page. A review has a budget of time, so a racing clock makes it shallow and quick. */
function raceClock() {
  const now = performance.now.bind(performance);
  performance.now = () => now() * 1000;
}

test('a lost game is reviewed by keys and by ear, and each step is spoken once', async (t) => {
  const player = await seat(t, `${COACH}<reversi-game coach edition="arcade" moves="${GAMES.G}"></reversi-game>`);
  const { page } = player;
  await page.evaluate(raceClock);
  await player.tabTo(/^Review$/);
  await player.press('Enter');
  await player.isOn(/^Moves of the game$/);
  assert.match(await player.hear(FINISHED), /Review finished\. [123] turning points?\.$/);
  const numbers = await page.locator('.points li i').allTextContents();
  assert.equal(await page.getByRole('slider').inputValue(), numbers[0]);
  assert.match((await player.names('image')).join(), /Move 10 of 59\. Estimate: .*Move 50 of 59\. Exact: .*You 30/);

  await player.press('Home', 'ArrowRight');
  assert.match(await page.getByRole('slider').getAttribute('aria-valuetext'), /^Move 1\. You played e6\..* Estimate: /);
  await player.tabTo(/^Next move$/);
  await player.press('Enter');
  assert.match(await player.hear(/Move 2/), /^Move 2\. Computer played f4\.(?!.*Move \d)/);
  await player.tabTo(/, best \w\d$/);
  await player.press('Enter');
  const [, best] = /best (\w\d)$/.exec(await player.focused());
  assert.match(await player.hear(/Move/), new RegExp(`^Move ${numbers[0]}\\. You played .*${best}`));
  assert.ok((await player.names('cell')).includes(`${best}, empty, best move`));
  assert.equal(await page.locator('.badge .cross').count(), 1);

  const { width } = await page.locator('.graph').boundingBox();
  await page.locator('.graph').click({ position: { x: (width * 20) / 59, y: 20 } });
  assert.equal(await page.locator('.steps b').textContent(), 'Move 20 of 59');
});

test('a bad text is explained, fits and loses nothing; files open, and games are copied and saved', async (t) => {
  const player = await reviewing(t, ENDING);
  const { page } = player;
  await player.hear(FINISHED);
  await page.locator('summary').click();
  const bad = '[Event "<b>x</b>"]\n\n1. f5 d6 2. a1';
  await page.getByRole('textbox').fill(bad);
  await button(page, 'Review text').click();
  const error = 'Game 1, line 3: move 3, "a1", is not legal.';
  assert.equal(await player.hear(/legal/), error);
  assert.equal(await page.locator('.coach .notice').textContent(), error);
  assert.equal(await page.getByRole('textbox').inputValue(), bad);
  assert.equal(await page.getByRole('slider').getAttribute('max'), '14');

  const session = await page.context().newCDPSession(page);
  for (const standard of [32, 16]) {
    await session.send('Page.setFontSizes', { fontSizes: { standard } });
    for (const size of [SIZES.narrow, SIZES.landscape, SIZES.desktop]) {
      await page.setViewportSize(size);
      assert.deepEqual(await page.evaluate(layoutFaults), [], `${standard}px text at ${size.width}px`);
    }
  }

  await page.evaluate(raceClock);
  await chooseFile(page, `${GAMES.E}\n`.repeat(9999) + GAMES.D);
  await player.hear(/Opened game 1 of 10,000\./);
  await player.isOn(/^Moves of the game$/);
  await page.getByRole('searchbox').fill('10000');
  await page.getByRole('radio', { name: /^10000/ }).check();
  await player.hear(/Opened game 10,000 of 10,000\./);

  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(page, 'Copy').click();
  await player.hear(/Copied\./);
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), GAMES.D);
  await page.getByRole('combobox').selectOption('ggf');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save').click()]);
  assert.equal(download.suggestedFilename(), 'reversi.ggf');
  assert.match(await readFile(await download.path(), 'utf8'), /^\(;GM\[Othello\].*B\[C5\];\)/);
});

test('garbage is kept for mending, and a bare position gets its best move, in the page’s language', async (t) => {
  const player = await reviewing(t, '<img src=x>');
  const { page } = player;
  await player.hear(/No game found\./);
  assert.equal(await page.getByRole('textbox').inputValue(), '<img src=x>');
  await page.getByRole('textbox').fill(ENDING.slice(0, 66));
  await button(page, 'Review text').click();
  assert.match(await player.hear(FINISHED), /Start\. \w+ to move: \w\d is best\. Exact: /);
  await player.isOn(/^Start$/);

  await page.addScriptTag({ url: 'locales/de.js' });
  await page.locator('reversi-game').evaluate((game) => {
    Object.assign(game, { lang: 'de-AT', messages: { reviewStart: '<i>Los</i>' } });
  });
  await page.getByRole('heading', { name: '<i>Los</i>' }).waitFor();
  await page.getByText(/^Exakt: (Rubin|Saphir) führt/).waitFor();
});
