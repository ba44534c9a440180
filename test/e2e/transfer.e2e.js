import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { hostWallet } from '../match/host-wallet.js';
import { host } from '../support/browser.js';
import { nook, playTurn, recordsOf, saveOf, showsCoins, stateOf, stored, upTo } from '../support/game-page.js';
import { GAMES } from '../support/games.js';

const fixture = (name) => readFile(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');
const HEAR = `<script>
  window.heard = [];
  addEventListener('reversi-save', ({ detail }) => heard.push(detail.storageKey));
  addEventListener('reversi-error', ({ detail }) => heard.push(detail.code));
</script>`;
const heardSince = (page) => page.evaluate(() => [...new Set(window.heard.splice(0))]);

test('a round follows its player to another browser, into the key in force at the call', async (t) => {
  const first = await host(t, HEAR + nook('mode="easy" storage-key="a"'), { saved: { wallet: { balance: 80 } } });
  await playTurn(first);
  assert.deepEqual(await heardSince(first), ['a']);
  const text = await first.evaluate(() => window.game.exportSave());

  const second = await host(t, HEAR + nook('mode="easy"'));
  await second.evaluate(() => Object.assign(window.game, { storageKey: 'b' }).ready);
  await heardSince(second);
  const shown = await second.evaluate((text) => window.game.importSave(text).then(() => window.game.state), text);
  assert.deepEqual([shown, await heardSince(second)], [await stateOf(first), []]);
  await showsCoins(second, 30);

  await second.evaluate((text) => {
    window.game.storageKey = 'c';
    const importing = window.game.importSave(text, { coins: true });
    window.game.storageKey = 'd';
    return importing;
  }, text);
  await showsCoins(second, 80);
  const before = await stored(second);
  assert.deepEqual(
    [before['game:c'].rounds.easy.transcript, before['game:d'].rounds.easy.transcript],
    [shown.transcript, ''],
  );

  await heardSince(second);
  assert.equal(
    await second.evaluate((text) => window.game.importSave(text.slice(0, -9), { coins: true }), text),
    false,
  );
  assert.deepEqual([await heardSince(second), await stored(second)], [['bad-save'], before]);
});

test("one account's prize is not paid to the next, whichever of wallet and storage-key changes first", async (t) => {
  const page = await host(t, nook('mode="easy" storage-key="a"'), {
    saved: { 'game:a': saveOf({ easy: upTo(GAMES.D, -1) }) },
  });
  await page.evaluate(`window.walletOf = (accountId) => Object.assign((${hostWallet})(0), { accountId })`);
  const coins = await page.evaluate(async () => {
    const [a, b] = ['a', 'b'].map(window.walletOf);
    const set = (values) => Object.assign(window.game, values).ready;
    a.around.earn = () => Promise.reject(new Error('offline'));
    await set({ wallet: a });
    await window.game.play('c5');
    a.around = {};
    for (const values of [{ wallet: b }, { storageKey: 'b' }, { storageKey: 'a' }]) await set(values);
    const meanwhile = a.coins;
    await set({ wallet: a });
    return [meanwhile, a.coins, b.coins];
  });
  assert.deepEqual(coins, [0, 5, 0]);
});

test('a stored database and its exported text each open whole, and agree', async (t) => {
  const text = (await fixture('save-text-v1.txt')).trim();
  const saved = JSON.parse(await fixture('save-v1-history.json'));
  saved.wallet.giftDate = undefined;
  const [kept, restored] = [await host(t, nook(''), { saved }), await host(t, nook(''))];
  assert.equal(await restored.evaluate((text) => window.game.importSave(text, { coins: true }), text), true);
  for (const page of [kept, restored]) {
    assert.equal(await page.evaluate(() => window.game.exportSave()), text);
    const { easy, hard } = await recordsOf(page);
    assert.deepEqual([easy.won, hard.lost], [3, 1]);
    await page.evaluate(() => window.game.start('medium'));
    assert.equal((await stateOf(page)).hint, 'd3');
  }
  await kept.evaluate(`void (game.wallet = Object.assign((${hostWallet})(0), { accountId: 'account-1' }))`);
  await showsCoins(kept, 5);
});
