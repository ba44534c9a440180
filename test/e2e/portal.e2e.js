import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import { createPortal } from '../../demo/portal/server/server.ts';
import { portalFiles } from '../../scripts/portal-files.mjs';
import { bestMove, chooseMove, Position } from '../../src/engine/index.ts';
import { newPage } from '../support/browser.js';
import { ready, showsCoins } from '../support/game-page.js';

async function startPortal(t) {
  const server = createPortal(await portalFiles());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}/`;
  const post = (path, body = {}) =>
    fetch(`${url}api/${path}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
  return { url, post, ask: async (path, body) => (await post(path, body)).json() };
}

const transcriptOn = (page) => page.locator('reversi-game').evaluate((game) => game.state.transcript);

/** Resolves once the server has all that `page` has played as Fox. */
async function uploaded(page, url) {
  const progress = (save) => ({ ...JSON.parse(save), coins: 0 });
  for (;;) {
    const next = page.waitForResponse('**/saves/fox');
    next.catch(() => {});
    const ours = await page.locator('reversi-game').evaluate((game) => game.exportSave());
    const theirs = await fetch(`${url}saves/fox`);
    if (theirs.ok && isDeepStrictEqual(progress(await theirs.text()), progress(ours))) return;
    await next;
  }
}

async function signIn(page, url, account) {
  await page.goto(`${url}?account=${account}`);
  await page.locator('reversi-menu').waitFor();
  await ready(page);
  return page;
}

/** Runs in the page: plays the round out with Hint's search, against Easy, where nothing need be drawn. */
async function winRound(game) {
  const { bestMove, Position } = await import('/reversi.js');
  Object.assign(game, { replyDelay: 0, hidden: true });
  for (let { state } = game; !state.result; { state } = game) {
    if (state.turn === state.human) await game.play(bestMove(Position.parse(state.position)));
    else await new Promise((next) => setTimeout(next));
  }
  game.hidden = false;
}

test('the portal charges its own price, and a round follows its account to a second browser and is won there', async (t) => {
  const { url } = await startPortal(t);
  const first = await signIn(await newPage(t), url, 'fox');
  await first.locator('reversi-game').evaluate((game) => Object.assign(game, { seed: 1, replyDelay: 0 }).start('easy'));
  await first.getByRole('button', { name: /^Hint.*3 coins/ }).click();
  await showsCoins(first, 17);
  await first.locator('#f5').click();
  await first
    .getByText(/^Computer played/)
    .first()
    .waitFor();
  const transcript = await transcriptOn(first);
  await uploaded(first, url);

  const second = await signIn(await newPage(t), url, 'fox');
  await second.getByRole('button', { name: /^Easy.*Continue/ }).click();
  await second.locator('reversi-board').waitFor();
  assert.equal(await transcriptOn(second), transcript);

  // The result is made offline, and its prize must wait for its own account.
  await second.route('**/result', (route) => route.abort());
  await second.locator('reversi-game').evaluate(winRound);
  await second.unroute('**/result');
  await signIn(second, url, 'owl');
  await showsCoins(second, 20);
  await second.getByRole('button', { name: /^Easy\W+0 won/ }).waitFor();
  await signIn(second, url, 'fox');
  await showsCoins(second, 18);
  await second.locator('#wins li', { hasText: 'against easy' }).waitFor();

  await uploaded(second, url);
  await signIn(first, url, 'fox');
  await first.getByRole('button', { name: /^Easy\W+1 won/ }).waitFor();
});

test('the portal’s server counts a true win once, and nothing that it cannot check', async (t) => {
  const { post, ask } = await startPortal(t);
  let transcript = '';
  for (let position = Position.start; position.turn; position = position.play(transcript.slice(-2))) {
    transcript += position.turn === 'black' ? bestMove(position) : chooseMove(position, 'easy', 7);
  }
  const win = { roundId: 'a', roundSeed: 7, mode: 'easy', human: 'black', transcript };
  const cut = transcript.slice(0, 20);
  for (const lie of [
    { mode: 'hard' },
    { roundSeed: 8 },
    { human: 'white' },
    { transcript: cut },
    { transcript: 'z9' },
  ]) {
    assert.equal((await post('fox/result', { ...win, ...lie })).status, 400, JSON.stringify(lie));
  }
  for (const account of ['fox', 'fox', 'owl']) await post(`${account}/result`, win);
  await post('fox/result', { ...win, roundId: 'b' });

  const fee = { reason: 'hint', id: 'x' };
  const answers = [];
  for (const amount of [1, 3, 3]) answers.push((await ask('owl/spend', { ...fee, amount })).answer);
  for (const id of ['x:refund', 'x:refund', 'x', 'y:refund']) await post('owl/refund', { id });
  const [fox, owl] = [await ask('fox/status'), await ask('owl/status')];
  assert.deepEqual([fox.balance, fox.wins.length, owl.balance, owl.wins], [21, 1, 20, []]);
  assert.deepEqual(answers, [false, true, true]);
});

test('the portal’s server stores only a save, and only over the copy that the browser has seen', async (t) => {
  const { url } = await startPortal(t);
  const put = async (body, headers) => (await fetch(`${url}saves/owl`, { method: 'PUT', body, headers })).status;
  const save = '{"format":"reversi-elements-save","version":2}';
  const isFirst = { 'if-none-match': '*' };
  for (const body of ['undefined', '', 'null', '{}', save.slice(0, -1), save.replace('2', '"2"')]) {
    assert.equal(await put(body, isFirst), 400, body);
  }
  assert.equal((await fetch(`${url}saves/owl`)).status, 404);
  assert.deepEqual([await put(save), await put(save, isFirst), await put(save, isFirst)], [412, 204, 412]);
  const stored = await fetch(`${url}saves/owl`);
  assert.equal(await stored.text(), save);
  const isSeen = { 'if-match': stored.headers.get('etag') };
  const newer = save.replace('2', '3');
  assert.deepEqual([await put(newer, isSeen), await put(save, isSeen)], [204, 412]);
});

test('the portal shows a failed sync until it succeeds', async (t) => {
  const { url } = await startPortal(t);
  const page = await newPage(t);
  await page.route('**/saves/fox', (route) => route.fulfill({ status: 503 }));
  await signIn(page, url, 'fox');
  const notice = page.getByRole('status').getByText('Not synced');
  await notice.waitFor();
  await page.unroute('**/saves/fox');
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await notice.waitFor({ state: 'hidden' });
  await uploaded(page, url);
});
