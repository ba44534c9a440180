import assert from 'node:assert/strict';
import { test } from 'node:test';
import { hostWallet } from '../match/host-wallet.js';
import { host } from '../support/browser.js';
import { nook, playTurn, saveOf, showsCoins, stateOf, stored, upTo } from '../support/game-page.js';
import { GAMES } from '../support/games.js';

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
    [before['game:c'].rounds[0].transcript, before['game:d'].rounds[0].transcript],
    [shown.transcript, ''],
  );

  await heardSince(second);
  assert.equal(
    await second.evaluate((text) => window.game.importSave(text.slice(0, -9), { coins: true }), text),
    false,
  );
  assert.deepEqual([await heardSince(second), await stored(second)], [['bad-save'], before]);
});

test("one account's prize is not paid to the next, with an id or without, whichever of wallet and key changes first", async (t) => {
  const won = () => saveOf({ easy: upTo(GAMES.D, -1) });
  const page = await host(t, nook(), { saved: { 'game:a': won(), 'game:1': won(), 'game:none': won() } });
  await page.evaluate(`window.walletOf = (accountId) => Object.assign((${hostWallet})(0), { accountId })`);
  for (const [key, ...ids] of [
    ['a', 'a', 'b'],
    ['1', 1, 2],
    ['none', undefined, undefined],
  ]) {
    const coins = await page.evaluate(
      async ([key, ids]) => {
        const [own, next] = ids.map(window.walletOf);
        const set = (values) => Object.assign(window.game, values).ready;
        own.around.earn = () => Promise.reject(new Error('offline'));
        await set({ storageKey: key, wallet: own });
        await window.game.play('c5');
        own.around = {};
        for (const values of [{ wallet: next }, { storageKey: 'next' }, { storageKey: key }]) await set(values);
        const meanwhile = own.coins;
        await set({ wallet: own });
        return [meanwhile, own.coins, next.coins];
      },
      [key, ids],
    );
    assert.deepEqual(coins, [0, 5, 0], key);
  }
});
