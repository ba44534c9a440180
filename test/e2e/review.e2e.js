import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { openScreen } from '../support/browser.js';
import { GAMES } from '../support/games.js';
import { layoutFaults } from '../support/layout-faults.js';
import { ON_BOARD, newPlayer } from '../support/player.js';
import { ENDING, SIZES } from '../support/screens.js';

const COACH = '<script type="module" src="reversi-coach.js"></script>';
const FINISHED = /Review finished\./;

async function reviewing(t, text) {
  const player = await newPlayer(t, `${COACH}<reversi-game coach></reversi-game>`);
  await player.page.locator('reversi-game').evaluate((game, record) => game.review(record), text);
  return player;
}

const button = (page, name) => page.getByRole('button', { name, exact: true });

const chooseFile = (page, text) =>
  page.locator('[type=file]').setInputFiles({ name: 'games.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });

const heading = (page, name) => page.getByRole('heading', { name }).waitFor();

/** The coach's own verdicts on a game, which the screen must agree with. */
const verdictsOn = (page, text) =>
  page.evaluate(async (record) => {
    const { parseGames } = await import('./reversi-files.js');
    const { reviewGame } = await import('./reversi-coach.js');
    return reviewGame(parseGames(record)[0]);
  }, text);

test('a whole lesson is taken by keys and by ear', async (t) => {
  const player = await newPlayer(t, `${COACH}<reversi-game coach edition="arcade"></reversi-game>`);
  const { page } = player;
  await page.locator('reversi-game').evaluate((game, text) => game.review(text), ENDING);
  const { moves, accuracy } = await verdictsOn(page, ENDING);
  assert.match(await player.hear(FINISHED), new RegExp(`Black’s accuracy ${accuracy.black}\\..* 3 turning points\\.$`));
  assert.match((await player.names('image')).join(), /Move 10 of 14\. Exact: .*Black 30/);
  const points = (await page.locator('.points li i').allTextContents()).map((number) => moves[number - 1]);

  await page.getByRole('heading', { name: 'White won, 33–30' }).focus();
  await player.tabTo(/^Learn from the mistakes$/);
  await player.press('Enter');
  await player.isOn(/^Turning point 1 of 3$/);
  const [{ square, better, loss }, second] = points;
  await player.hear(new RegExp(`played ${square}\\. That costs exactly ${loss} pieces\\. Find a better move\\.`));
  await player.tabTo(ON_BOARD);
  await player.press(...square, 'Enter');
  await player.hear(/^Try again\./);
  await player.isOn(new RegExp(`^${square}, (empty|legal).* costs exactly ${loss}`));
  await player.press(...better, 'Enter');
  await player.hear(new RegExp(`^Yes, ${better} is better\\. `));
  await player.tabTo(new RegExp(`^Played ${square}`));
  await player.press('Enter');
  await player.hear(new RegExp(`\\b${square}\\b`));

  await player.tabTo(/^Next$/);
  await player.press('Enter');
  await player.tabTo(/^Show me$/);
  await player.press('Enter');
  await player.hear(new RegExp(`\\b${second.square}\\b`));
  await player.tabTo(/^Explore$/);
  await player.press('Enter');
  await player.hear(/is best for \w+, at exactly /);
  assert.match((await player.names('gridcell')).join('|'), /exactly [^|]*, best/);
  await page.locator('reversi-game').evaluate((game) => game.back());
  await player.isOn(/^Why$/);
  for (const name of [/^Next$/, /^Skip$/, /^Step through$/]) {
    await player.tabTo(name);
    await player.press('Enter');
  }
  await player.hear(/Start\./);
  await player.press('ArrowRight');
  assert.match(await player.hear(/Move 1/), /^Move 1\. White played c8\.(?!.*Move \d)/);
  await player.tabTo(/^Moves of the game$/);
  await player.press('End');
  assert.match(
    await page.getByRole('slider').getAttribute('aria-valuetext'),
    /^Move 14\. Black played f8\..* Final score/,
  );
});

test('a lesson by touch on a small phone leads to practice and back, and costs nothing', async (t) => {
  const page = await openScreen(t, 'nook-rival-suggested', { size: SIZES.narrow, hasTouch: true });
  const game = page.locator('reversi-game');
  const standing = () =>
    Promise.all([game.evaluate(({ records }) => records), page.locator('coin-wallet').ariaSnapshot()]);
  await game.evaluate((tag) => tag.review());
  const before = await standing();
  await button(page, 'Learn from your mistakes').tap();
  const board = await page.locator('reversi-board').evaluate(({ offsetWidth }) => offsetWidth);
  await button(page, 'Show me').tap();
  await page.getByRole('button', { name: /^Better/ }).tap();
  await heading(page, 'Why');
  await page.locator('.rail button').tap();
  await button(page, 'Step through').tap();
  await button(page, 'Explore').tap();
  await heading(page, 'Your own board');
  const explored = await page.locator('reversi-board').evaluate(({ position }) => position);
  assert.deepEqual(await page.locator('reversi-board').evaluate(({ offsetWidth }) => offsetWidth), board);
  assert.deepEqual(await page.evaluate(layoutFaults), []);

  await button(page, 'Play from here').tap();
  await button(page, 'Play').press('Enter');
  await page.waitForFunction(() => document.querySelector('reversi-game').state.screen === 'round');
  const { mode, human, position } = await game.evaluate(({ state }) => state);
  assert.deepEqual([mode, human, position], ['hard', 'black', explored]);
  await page.locator('.rail button').tap();
  await heading(page, 'Your own board');
  await page.locator('.rail button').tap();
  await page.getByRole('slider').waitFor();
  await page.locator('.rail button').tap();
  await button(page, 'Step through').waitFor();
  assert.deepEqual(await standing(), before);
});

test('a bad text is explained, fits and loses nothing; files open, and games are copied and saved', async (t) => {
  const player = await reviewing(t, ENDING);
  const { page } = player;
  await player.hear(FINISHED);
  await page.locator('summary').click();
  const bad = '[Event "<b>x</b>"]\n\n1. f5 d6 2. a1';
  await page.getByRole('textbox').fill(bad);
  await button(page, 'Review text').click();
  const error = 'Game 1, line 3: move 2, "a1", is not legal.';
  assert.equal(await player.hear(/legal/), error);
  assert.equal(await page.locator('.plugin .notice').textContent(), error);
  assert.equal(await page.getByRole('textbox').inputValue(), bad);
  await heading(page, 'Sapphire won, 33–30');

  const session = await page.context().newCDPSession(page);
  for (const standard of [32, 16]) {
    await session.send('Page.setFontSizes', { fontSizes: { standard } });
    for (const size of [SIZES.narrow, SIZES.landscape, SIZES.desktop]) {
      await page.setViewportSize(size);
      assert.deepEqual(await page.evaluate(layoutFaults), [], `${standard}px text at ${size.width}px`);
    }
  }

  await chooseFile(page, `${GAMES.E}\n`.repeat(9999) + GAMES.D);
  await player.hear(/Opened game 1 of 10,000\./);
  await player.isOn(/^Sapphire won, 14–0$/);
  await page.getByRole('searchbox').fill('10000');
  await page.getByRole('radio', { name: /^10000/ }).check();
  await player.hear(/Opened game 10,000 of 10,000\./);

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
  assert.match(await player.hear(FINISHED), /Start\. \w+ to move: the coach would play \w\d\. Exact: /);
  await player.isOn(/^A position$/);

  await page.addScriptTag({ url: 'locales/de.js' });
  await page.locator('reversi-game').evaluate((game) => {
    Object.assign(game, { lang: 'de-AT', messages: { reviewStart: '<i>Los</i>' } });
  });
  await page.getByRole('heading', { name: '<i>Los</i>' }).waitFor();
  await page.getByText(/^Exakt: (Rubin|Saphir) führt/).waitFor();
});
