// Today's puzzle and My games on a host's page and on the site, with the real coach.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Position } from '../../src/engine/position.js';
import { movesKeepingGoal } from '../../src/study/judges.js';
import { host, load, visit } from '../support/browser.js';
import { button, gameShows, nook, reload, saveOf, sees, showsCoins, timesSpoken, upTo } from '../support/game-page.js';
import { GAMES } from '../support/games.js';

const script = (name) => `<script type="module" src="${name}.js"></script>`;
const COACH = script('reversi-coach');
/** A Monday, whose puzzle is the shortest. */
const onMonday = { timezoneId: 'UTC', before: (page) => page.clock.setFixedTime('2027-03-01T23:59Z') };
const streakOf = (page) => page.evaluate(() => window.game.progress.streak);

/** Plays the game's puzzle to its end. */
async function solve(page) {
  const puzzle = page.locator('reversi-game reversi-puzzle');
  for (;;) {
    const position = Position.parse(await puzzle.evaluate((tag) => tag.updateComplete.then(() => tag.state.position)));
    if (!position.turn) return;
    const search = movesKeepingGoal(position, 1);
    let step = search.next();
    while (!step.done) step = search.next();
    assert.ok(await puzzle.evaluate((tag, square) => tag.attempt(square), step.value[0]));
  }
}

test('a puzzle solved after midnight pays for its own day, and Show me outlasts a reload', async (t) => {
  const page = await host(t, COACH + nook('coach'), onMonday);
  await page.getByRole('button', { name: /^Today’s puzzle.*A new one every day.*10 coins/ }).press('Enter');
  await timesSpoken(page, 'to move and win. 4 empty squares. Only one move is right. Solve it yourself for 10 coins.');
  assert.equal(await page.locator('td:focus').count(), 1);
  assert.equal(await page.locator('reversi-puzzle [aria-live]').count(), 0);
  await page.clock.setFixedTime('2027-03-02T00:01Z');
  await page.evaluate(() => addEventListener('reversi-progress', ({ detail }) => (window.progress = detail)));
  await solve(page);
  await timesSpoken(page, 'You win 10 coins!');
  const progress = await page.evaluate(() => window.progress);
  assert.deepEqual(progress, { kind: 'puzzle', id: '2027-03-01', mistakes: 0, shown: false });
  assert.equal(await streakOf(page), 1);

  await button(page, 'Today’s puzzle').click();
  await sees(page, 'Solve it yourself for 10 coins and 2 days in a row.');
  await button(page, 'Show me').press('Enter');
  await timesSpoken(page, 'Show me ends your streak of 1 day.');
  await button(page, 'Keep trying').press('Enter');
  await sees(page, 'Solve it yourself for 10 coins and 2 days in a row.');
  await button(page, 'Show me').press('Enter');
  await sees(page, 'Show me ends your streak');
  await button(page, 'Show me').press('Enter');
  await sees(page, 'With Show me it does not count.');
  await reload(page);
  await page.evaluate(() => window.game.showPuzzle());
  await solve(page);
  await button(page, 'Earlier puzzle').press('Enter');
  await sees(page, /Earlier puzzle · Monday/);
  await sees(page, 'This one is just for practice.');
  // The first coins, one prize, and Tuesday's gift.
  await showsCoins(page, 70);
  assert.equal(await streakOf(page), 1);
});

test('the screen and the menu follow the clock in a tab that stays in view', async (t) => {
  const before = (blank) => blank.clock.install({ time: '2027-03-01T23:00Z' });
  const page = await host(t, COACH + nook('coach'), { timezoneId: 'UTC', before });
  await page.evaluate(() => window.game.showPuzzle());
  await solve(page);
  await sees(page, 'Come back tomorrow.');
  await page.clock.fastForward('02:00:00');
  await sees(page, 'Your streak is 1 day. A new puzzle is ready.');
  await page.evaluate(() => window.game.menu());
  await sees(page, '1 day in a row');
  await page.clock.fastForward('24:00:00');
  await sees(page, 'A new one every day');
});

test('the puzzle works beside the article’s script, whichever comes first', async (t) => {
  const page = await host(t, nook(''), onMonday);
  for (const first of [script('reversi-article'), '']) {
    await load(page, `${first}${COACH}${nook('coach')}<reversi-puzzle daily id="own"></reversi-puzzle>`);
    assert.ok(await page.evaluate(() => window.game.showPuzzle()));
    await page.evaluate(() => import('./reversi-article.js'));
    await sees(page, 'Ruby to move and win');
    await page.locator('#own').getByText('Black to move and win').waitFor();
    await button(page.locator('reversi-game'), 'Show me').click();
    await timesSpoken(page, 'The star marks it.');
  }
});

test('the screens open from a round, which is kept, but not in the Arcade or without the coach', async (t) => {
  const tags = ['coach mode="easy"', 'coach edition="arcade"', ''].map(nook);
  const page = await host(t, COACH + tags.join(''), { saved: { 'game:': saveOf({ easy: 'f5d6' }) } });
  const opened = await page
    .locator('reversi-game')
    .evaluateAll((all) => Promise.all(all.map(async (game) => [await game.showPuzzle(), await game.showGames()])));
  assert.deepEqual(opened.map(String), ['true,true', 'false,false', 'false,false']);
  await page.evaluate(() => window.game.back());
  await page
    .getByRole('button', { name: /^Continue.*Easy/ })
    .first()
    .waitFor();
});

test('a kept loss gets its accuracy and opens its review; reload and Back work', async (t) => {
  const page = await visit(t, 'nook.html');
  await gameShows(page);
  const round = { id: 'short', mode: 'hard', human: 'white', transcript: upTo(GAMES.D, 8), changes: 4 };
  await page.evaluate(async (value) => {
    const save = JSON.parse(await window.game.exportSave());
    await window.game.importSave(JSON.stringify({ ...save, rounds: [value] }));
    await window.game.start('hard');
  }, round);
  await gameShows(page, { result: 'black' });
  await page.waitForURL(/mode=hard/);
  await page.goBack();
  await page.getByRole('button', { name: /^My games.*Latest accuracy/ }).click();
  await page.waitForURL(/\?screen=games$/);
  await page.reload();
  await page.getByRole('button', { name: /^Hard.*Lost 0–13 · Today.*Accuracy/ }).press('Enter');

  await timesSpoken(page, 'Review finished.');
  await page.goBack();
  await page
    .getByRole('button', { name: /^Hard.*Accuracy \d+/ })
    .and(page.locator(':focus'))
    .waitFor();
  await page.getByRole('img', { name: /^Accuracy over time/ }).waitFor();
  await button(page, 'Open a game file').click();
  await page.getByRole('textbox').waitFor();
  await page.goBack();
  await gameShows(page, { screen: 'games' });
  await page.goBack();
  await sees(page, /Latest accuracy \d+/);
  assert.deepEqual(await page.evaluate(async () => [await window.game.resume('hard'), await window.game.undo()]), [
    true,
    true,
  ]);
});
