import assert from 'node:assert/strict';
import { test } from 'node:test';
import { host, HOST_URL, newPage, publish, SITE_URL, visit } from '../support/browser.js';
import { button, eventsOf, gameShows, nook, sees, timesSpoken } from '../support/game-page.js';
import { GAMES } from '../support/games.js';

/** White passes, more than once, and loses. */
const WITH_PASSES = `${GAMES.C}f2`;
const PAGE = `<script type="module" src="reversi-friends.js"></script>${nook('link-href="?"')}`;

/** `share` and `writeText` keep what they were given, or reject with the name in `window.refusals`. */
const fakeSharing = (page) =>
  page.addInitScript(() => {
    const fake = (name) => async (given) => {
      if (window.refusals?.[name]) throw new DOMException('', window.refusals[name]);
      window.outbox = given.url ?? given;
    };
    navigator.share = fake('share');
    Object.defineProperty(navigator, 'clipboard', { value: { writeText: fake('copy') } });
  });

async function send(page, name = 'Send your move') {
  await page.evaluate(() => (window.outbox = undefined));
  await button(page, name).press('Enter');
  await button(page, 'Send again').waitFor();
  return page.evaluate(() => window.outbox);
}

const takeTurn = (page) =>
  page.evaluate(async (moves) => {
    const { game } = window;
    while (game.state.turn === game.state.human) await game.play(moves.slice(game.state.transcript.length).slice(0, 2));
    return game.state.transcript;
  }, WITH_PASSES);

test('a whole game with passes, and its rematch, against a browser that is new at every move', async (t) => {
  const address = await publish(PAGE);
  const [own, other] = [await newPage(t, { before: fakeSharing }), await newPage(t, { before: fakeSharing })];
  const devtools = await other.context().newCDPSession(other);
  async function openAnew(link) {
    await other.goto('about:blank');
    await devtools.send('Storage.clearDataForOrigin', { origin: new URL(HOST_URL).origin, storageTypes: 'all' });
    await other.goto(`${link}).`);
  }

  await own.goto(address);
  await button(own, 'Game by link').press('Enter');
  await button(own, 'New game by link').press('Enter');
  await gameShows(own, { mode: 'friend', human: 'black' });
  await button(own, 'How to play').waitFor();
  for (;;) {
    const transcript = await takeTurn(own);
    await openAnew(await send(own));
    await gameShows(other, { mode: 'friend', human: 'white', transcript });
    if (transcript === WITH_PASSES) break;
    const reply = await takeTurn(other);
    await own.goto(await send(other));
    await gameShows(own, { transcript: reply });
  }
  await sees(own, /^You won/);
  await sees(other, /^You lost/);

  await button(own, 'Rematch').press('Enter');
  await openAnew(await send(own, 'Send the invitation'));
  await gameShows(other, { human: 'black', transcript: '' });
});

test('accidents: sharing is cancelled or refused, and a link is own, old, cut or contradictory', async (t) => {
  const page = await host(t, PAGE, { before: fakeSharing });
  const open = (link) => page.evaluate((link) => window.game.openLink(link), link);
  const linkAfter = (square) =>
    page.evaluate((square) => window.game.play(square).then(() => window.game.state.link), square);
  await page.evaluate(() => window.game.start('friend'));
  const takenBack = await linkAfter('d3');
  await button(page, 'Take back').press('Enter');
  await gameShows(page, { transcript: '' });
  const link = await linkAfter('f5');
  await timesSpoken(page, 'You played f5, flipping 1. You can take it back until you send it.');

  for (const refusals of [{ share: 'AbortError' }, { share: 'NotAllowedError', copy: 'NotAllowedError' }]) {
    await page.evaluate((refusals) => (window.refusals = refusals), refusals);
    await button(page, 'Send your move').press('Enter');
    assert.equal(await page.getByLabel('copy this link').inputValue(), link);
  }
  await page.evaluate(() => (window.refusals = { share: 'TypeError' }));
  assert.equal(await send(page), link);
  await sees(page, 'Link copied');

  assert.deepEqual([await open(link), await open(link.slice(0, -1))], [true, false]);
  await sees(page, 'When the reply comes');
  assert.deepEqual(
    (await eventsOf(page, 'error')).map(({ code }) => code),
    ['bad-link'],
  );
  for (const [answer, transcript] of [
    ['Keep mine', 'f5'],
    ['Take the link’s', 'd3'],
  ]) {
    await open(takenBack);
    await sees(page, 'At move 1 this link has d3, but your game has f5.');
    await button(page, answer).press('Enter');
    await button(page, 'Send again').waitFor();
    await gameShows(page, { transcript, human: 'black' });
  }

  await button(page, 'Board in words').press('Enter');
  await page.getByRole('switch', { name: 'Always name' }).press('Enter');
  await button(page, 'Close').press('Enter');

  await page.getByText('Name or remove').click();
  await page.getByLabel('Who is it with').fill('<img src=x>');
  await page.keyboard.press('Enter');
  await page.locator('.heading').getByText('<img src=x>').waitFor();
  await page.evaluate(() => window.game.menu());
  await button(page, 'Game by link').press('Enter');
  await page.getByRole('button', { name: /^<img src=x>.*Waiting/ }).waitFor();
  await button(page, 'New game by link').press('Enter');
  await page.locator('#c4').press('Enter');
  await timesSpoken(page, 'You played c4, flipping d4.');
});

test('the site opens a friend’s link on its board, also with storage blocked, and keeps it over a reload', async (t) => {
  const page = await visit(t, 'nook.html', { before: fakeSharing });
  await gameShows(page, { screen: 'menu' });
  await button(page, 'Play a friend').press('Enter');
  await button(page, 'New game by link').press('Enter');
  await page.locator(`#${GAMES.D.slice(0, 2)}`).press('Enter');
  const link = await send(page);
  assert.ok(link.startsWith(`${SITE_URL}nook.html#reversi=`));

  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => window.noSuchStorage();
    addEventListener('reversi-screen', ({ detail }) => (window.firstScreen ??= detail.screen));
  });
  await page.goto('about:blank');
  await page.goto(link);
  await sees(page, 'Your friend played e6, flipping 1. Pick a dot, then send your move.');
  assert.equal(await page.evaluate(() => window.firstScreen), 'friend');
  await page.waitForURL(link.replace('#', '?screen=friend#'));
  await page.reload();
  await gameShows(page, { mode: 'friend', human: 'white', transcript: 'e6' });
});
