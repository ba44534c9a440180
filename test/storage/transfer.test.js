import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { entriesOf, writeEntries } from '../../src/storage/entries.ts';
import { parseSave } from '../../src/storage/save-text.ts';
import { Device, DRAW, resume, savedRound, upTo } from '../match/device.js';
import { hostWallet } from '../match/host-wallet.js';
import { GAMES } from '../support/games.js';
import { asFirstRelease, exported, fakeTime, meet, send, take } from './devices.js';

const { D, G } = GAMES;
const [MINUTE, YEAR] = [60_000, 365 * 86_400_000];
const easy = (device) => ['won', 'drawn', 'lost'].map((column) => device.save.records.easy[column]).join('-');
const write = (tab, changes) => tab.session.scene.commit((save) => writeEntries(save, changes));

/** Two devices that show the same round, `moves` into `script`. */
async function pair(script, moves, mode = 'easy') {
  const { device: one, tab } = await resume(mode, upTo(script, moves), { script });
  const two = new Device({ script });
  await send(one, two);
  return { one, two, tab, other: await two.open(mode) };
}

describe('a round', () => {
  test('continues on the other device as the same round, with its hint, and is shown at once', async () => {
    const { one, two, tab, other } = await pair(G, 2);
    await tab.follow(upTo(G, 6));
    await tab.do('help', 'hint');
    await send(one, two);
    assert.deepEqual([other.round.saved, two.coins], [tab.round.saved, 100]);
  });

  for (const [help, left] of Object.entries({ undo: upTo(G, 4), restart: '' })) {
    test(`${help} travels, and the older copy does not bring the moves back`, async () => {
      const { one, two, tab, other } = await pair(G, 6);
      const older = await exported(one);
      await tab.do('help', help);
      await meet(one, two);
      await take(one, older);
      assert.deepEqual([tab.transcript, other.transcript], [left, left]);
    });
  }

  test('in play is not displaced by one that was only opened, however much later', async (t) => {
    const time = fakeTime(t);
    const { device: one } = await resume('easy', upTo(G, 6));
    const text = await exported(one);
    time.now += YEAR;
    const two = new Device({ computerOpens: true });
    const other = await two.open('easy');
    await other.do('help', 'restart');
    await take(two, text);
    assert.equal(other.transcript, upTo(G, 6));
  });

  for (const error of [0, YEAR, -YEAR]) {
    for (const last of [0, 1]) {
      test(`changed on both: the later change wins, on device ${last}, with a clock ${error / YEAR} years out`, async (t) => {
        const time = fakeTime(t);
        const { one, two, tab, other } = await pair(G, 4);
        const on = (index, act) => {
          time.now += MINUTE;
          time.error = index ? error : 0;
          return act([tab, other][index]);
        };
        await on(0, (each) => each.follow(upTo(G, 6)));
        await on(1, () => send(one, two));
        await on(1, (each) => each.follow(upTo(G, 8)));
        await on(0, () => send(two, one));
        await on(1 - last, (each) => each.follow(upTo(G, 20)));
        time.now += 10 * MINUTE;
        await on(last, (each) => each.do('help', 'undo'));
        await meet(one, two);
        assert.deepEqual([tab.transcript, other.transcript], [upTo(G, 6), upTo(G, 6)]);
      });
    }
  }
});

describe('results', () => {
  test('from two devices all count once, with the tallies of each from before, and the opener travels', async () => {
    const one = new Device({ script: D, records: { easy: { won: 3, lost: 1 } } });
    const two = new Device({ records: { easy: { won: 3, drawn: 2 } } });
    await (await one.open('easy')).follow(D);
    await meet(one, two);
    await meet(two, one);
    assert.deepEqual([easy(one), easy(two), two.save.computerOpens, two.coins], ['7-2-1', '7-2-1', true, 100]);
  });

  test('a round finished on both counts once, as the better result, though the worse came later', async (t) => {
    const time = fakeTime(t);
    const { one, two, tab, other } = await pair('', 0);
    one.script = DRAW;
    await tab.follow(DRAW);
    time.now += MINUTE;
    two.script = G;
    await other.follow(G);
    await meet(one, two);
    assert.deepEqual([easy(one), easy(two)], ['0-1-0', '0-1-0']);
  });

  test('a loss undone on the other device leaves both, and an older copy does not bring it back', async () => {
    const { one, two, tab, other } = await pair(G, -1);
    await tab.follow(G);
    const lost = await exported(one);
    await take(two, lost);
    assert.equal(easy(two), '0-0-1');
    await other.do('help', 'undo');
    await meet(one, two);
    await take(two, lost);
    assert.deepEqual([easy(one), easy(two), one.save.computerOpens], ['0-0-0', '0-0-0', false]);
  });

  test('a loss reviewed after it was undone elsewhere stands, in the record as on the board', async (t) => {
    const time = fakeTime(t);
    const { one, two, tab, other } = await pair(G, -1);
    await tab.follow(G);
    await send(one, two);
    await other.do('help', 'undo');
    time.now += MINUTE;
    await tab.do('markReviewed');
    await meet(one, two);
    assert.deepEqual([other.transcript, easy(two)], [G, '0-0-1']);
  });

  test("the first release's last loss, undone on two devices, leaves the record once", async () => {
    const one = new Device({ records: { easy: { lost: 5 } }, rounds: { easy: savedRound(G) } });
    const two = new Device();
    await send(one, two);
    for (const device of [one, two]) await (await device.open('easy')).do('help', 'undo');
    await meet(one, two);
    assert.deepEqual([easy(one), easy(two)], ['0-0-4', '0-0-4']);
  });
});

describe('an installed copy of the first release', () => {
  test('loses nothing newer, and its moves and results travel', async () => {
    const wallet = { ...hostWallet(0), accountId: 'a', earn: () => Promise.reject(new Error('offline')) };
    const { device: one, tab } = await resume('easy', upTo(D, -1), { wallet });
    await tab.follow(D);
    await write(tab, { level: 7 });
    const two = new Device();
    await send(one, two);
    const { payments } = one.save;
    await asFirstRelease(one, (save) => {
      assert.deepEqual(save.payments, []);
      save.records.easy.won += 2;
      save.rounds.easy = savedRound('f5d6', 'black', 'old');
    });
    await meet(two, one);
    assert.deepEqual([payments.length, one.save.payments], [1, payments]);
    for (const device of [one, two]) {
      assert.deepEqual([easy(device), device.save.rounds.easy.id], ['3-0-0', 'old']);
      assert.deepEqual(entriesOf(device.save), { level: 7 });
    }
  });

  test('undoes a listed loss, which counts once when it is lost again here', async () => {
    const { device, tab } = await resume('easy', upTo(G, -1));
    await tab.follow(G);
    await asFirstRelease(device, (save) => {
      save.records.easy.lost--;
      save.rounds.easy.transcript = upTo(G, -1);
    });
    await tab.follow(G);
    assert.equal(easy(device), '0-0-1');
  });
});

test("a plugin's entries are merged by id with no plugin there, and a deletion travels", async (t) => {
  const time = fakeTime(t);
  const { one, two, tab, other } = await pair(G, 2);
  await write(tab, { level: 3, gone: [1], ours: { a: 1 }, ['__proto__']: 1 });
  const older = await exported(one);
  await take(two, older);
  await write(tab, { level: 9 });
  time.now += MINUTE;
  await write(other, { level: 4, gone: null, constructor: false });
  await meet(one, two);
  await take(one, older);
  assert.deepEqual(entriesOf(one.save), { level: 4, ours: { a: 1 }, ['__proto__']: 1, constructor: false });
  assert.equal(await exported(one), await exported(two));
});

test('coins are left alone, or with `coins` raised and never lowered, and open payments stay behind', async () => {
  const payments = [{ id: 'owed', amount: 5, reason: 'prize', hosted: true }];
  const text = await exported(new Device({ coins: 70, payments }));
  const [poor, rich] = [new Device({ coins: 10 }), new Device({ coins: 90 })];
  const tab = await poor.open();
  await take(poor, text);
  assert.deepEqual([poor.coins, text.includes('owed')], [10, false]);
  for (const device of [poor, poor, rich]) await take(device, text, { coins: true });
  assert.deepEqual([tab.session.balance, rich.coins], [70, 90]);
});

test('a text that is foreign, damaged, newer or too long is refused with the reason', async () => {
  const { device, tab } = await resume('easy', upTo(D, -1));
  await tab.follow(D);
  const text = await exported(device);
  const edited = (changes) => JSON.stringify({ ...JSON.parse(text), ...changes });
  const deep = `{"deep":{"stamp":1,"value":${'['.repeat(1e5)}${']'.repeat(1e5)}}}`;
  const REFUSALS = {
    'not a string': [undefined, null, 7, JSON.parse(text)],
    'not a whole text': ['', 'null', '[]', D, text.slice(0, -1), text.replace('"entries":{}', `"entries":${deep}`)],
    'newer release': [edited({ version: 2, current: 'in another shape' })],
    'over 5 MB': [text.padEnd(5_000_001), edited({ note: '語'.repeat(2e6) })],
    damaged: [
      text.replace(D, 'a1'),
      text.replace('"value":true', '"value":"yes"'),
      ...[{ version: '1' }, { coins: -1 }, { results: [] }, { tallies: undefined }].map(edited),
      edited({ entries: { level: { value: 1, stamp: 'now' } } }),
      edited({ entries: { level: { value: 1, stamp: 1e300 } } }),
    ],
  };
  for (const [reason, texts] of Object.entries(REFUSALS)) {
    for (const bad of texts) assert.throws(() => parseSave(bad), { name: 'RangeError', message: new RegExp(reason) });
  }
  assert.equal(parseSave(text.padEnd(5_000_000)).coins, 105);
});

test('the host hears of a save after every change that play makes to the export, and of no other', async () => {
  const device = new Device({ script: D });
  let heard = [];
  const onSave = () => heard.push(exported(device));
  const tab = await device.open(undefined, { onSave });
  const watcher = await device.open(undefined, { onSave: () => assert.fail('Another tab played.') });
  const imported = await exported(new Device({ records: { hard: { won: 1 } } }));
  for (const [act, isSaved] of [
    [() => tab.do('start', 'easy'), true],
    [() => tab.do('play', 'a1'), false],
    [() => tab.do('help', 'hint'), true],
    [() => tab.follow(D), true],
    [() => tab.do('menu'), false],
    [() => take(device, imported), false],
    [() => write(tab, { level: 2 }), true],
  ]) {
    heard = [];
    await act();
    assert.equal(await heard.at(-1), isSaved ? await exported(device) : undefined, String(act));
  }
  assert.equal(watcher.session.records.hard.won, 1);
});

test('a move is one transaction that leaves the history alone, and a result writes it', async () => {
  const device = new Device();
  const log = [];
  const update = (keys, change, reads) => {
    log.push(keys.slice(0, reads).join());
    return device.store.update(keys, change, reads);
  };
  const tab = await device.open('two-players', { store: { update, watch: device.store.watch.bind(device.store) } });
  const history = device.read('history:test');
  log.length = 0;
  await tab.follow(upTo(D, -1));
  assert.deepEqual(log, Array(8).fill('game:test,more:test'));
  assert.equal(device.read('history:test'), history);
  await tab.follow(D);
  assert.deepEqual([log.length, Object.keys(device.read('history:test').results)], [9, [tab.round.id]]);
});

test('records that were damaged on one device are not taken from the others', async () => {
  const { one, two, tab } = await pair(D, 8);
  await tab.follow(D);
  await meet(one, two);
  one.write('game:test', { ...one.read('game:test'), records: 'damaged' });
  await meet(one, two);
  assert.deepEqual([easy(one), easy(two)], ['1-0-0', '1-0-0']);
});
