import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { storePluginEntries } from '../../src/match/round-edits.ts';
import { listPluginEntries } from '../../src/storage/queries.ts';
import { logRound, MAX_LISTED_RESULTS } from '../../src/storage/results.ts';
import { parseSave } from '../../src/storage/save-text.ts';
import { Device, DRAW, resume, savedRound, upTo } from '../match/device.js';
import { GAMES } from '../support/games.js';
import { exported, fakeTime, meet, send, take } from './devices.js';

const { D, G } = GAMES;
const [MINUTE, YEAR] = [60_000, 365 * 86_400_000];
const easy = (device) => ['won', 'drawn', 'lost'].map((column) => device.records.easy[column]).join('-');
const write = (tab, changes) =>
  tab.session.stack.commit((save) =>
    storePluginEntries(
      save,
      Object.entries(changes).map(([id, value]) => ({ id, value })),
    ),
  );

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
    for (const [tap, act] of Object.entries({
      move: ['play', 'c4'],
      Undo: ['help', 'undo'],
      Restart: ['help', 'restart'],
    })) {
      test(`Stale window: a later ${tap} does not wipe twenty moves, with a clock ${error / YEAR} years out`, async (t) => {
        const time = fakeTime(t);
        const { one, two, tab, other } = await pair(G, 4);
        await tab.follow(upTo(G, 24));
        time.now += MINUTE;
        time.error = error;
        assert.ok(await other.do(...act));
        await meet(one, two);
        for (const each of [tab, other]) await each.do('start', 'easy');
        assert.deepEqual([tab.transcript, other.transcript], [upTo(G, 24), upTo(G, 24)]);
      });
    }
  }

  test('that was restarted does not come back through one move in a stale window', async () => {
    const { one, two, tab, other } = await pair(G, 4);
    await tab.do('help', 'restart');
    await other.follow(upTo(G, 6));
    await meet(one, two);
    assert.deepEqual([other.transcript, two.save.rounds.length], ['', 1]);
  });

  test('keeps a hint that was paid for on the copy that loses', async () => {
    const { one, two, tab, other } = await pair(G, 4);
    await other.do('help', 'hint');
    await tab.follow(upTo(G, 6));
    await tab.do('help', 'undo');
    await meet(one, two);
    assert.equal(tab.round.hint, 'c4');
  });

  test('Finished elsewhere: it is over and counted once, however much the other device plays on', async () => {
    const { one, two, tab, other } = await pair(D, 2);
    await tab.follow(D);
    two.script = G;
    await other.follow(upTo(G, 30));
    await meet(one, two);
    assert.deepEqual([other.transcript, other.told('end').length, easy(one), easy(two)], [D, 1, '1-0-0', '1-0-0']);
  });

  test('that is one of two waits for the one played in last, and a finished one does not displace it', async (t) => {
    const time = fakeTime(t);
    const [one, two] = [new Device({ script: G }), new Device({ script: D })];
    const [tab, other] = [await one.open('easy'), await two.open('easy')];
    await tab.follow(upTo(G, 6));
    time.now += MINUTE;
    await other.follow(upTo(D, 4));
    await send(one, two);
    assert.equal(other.transcript, upTo(D, 4));
    await other.follow(D);
    await send(two, one);
    await other.do('start', 'easy');
    assert.deepEqual([tab.transcript, other.transcript], [upTo(G, 6), upTo(G, 6)]);
  });
});

describe('results', () => {
  test('from two devices all count once, with the tallies of each from before, and the opener travels', async () => {
    const one = new Device({ script: D, records: { easy: { won: 3, lost: 1 } } });
    const two = new Device({ records: { easy: { won: 3, drawn: 2 } } });
    await (await one.open('easy')).follow(D);
    await meet(one, two);
    await meet(two, one);
    assert.deepEqual([easy(one), easy(two), two.save.opener.isComputer, two.coins], ['7-2-1', '7-2-1', true, 100]);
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
    assert.deepEqual([easy(one), easy(two), one.save.opener.isComputer], ['0-0-0', '0-0-0', false]);
  });

  test('a loss stands though a device that never saw it undoes its own', async () => {
    const { one, two, tab, other } = await pair(G, -1);
    await tab.follow(G);
    await other.follow(G);
    await other.do('help', 'undo');
    await meet(one, two);
    assert.deepEqual([other.transcript, easy(two)], [G, '0-0-1']);
  });

  test('past the limit the oldest are only counted, and an older copy counts none again', async () => {
    const { one, two, tab, other } = await pair(D, 8);
    await Promise.all([tab.follow(D), other.follow(D)]);
    await meet(one, two);
    await tab.session.stack.commit((save) => {
      const { logs } = save.history;
      const log = logs[save.device];
      const more = Array.from({ length: MAX_LISTED_RESULTS }, (_, at) => [
        at,
        { number: at + 5, outcome: 'easy lost' },
      ]);
      const full = { ...logs, [save.device]: { ...log, items: { ...log.items, ...Object.fromEntries(more) } } };
      return !!(save.history = { ...save.history, logs: full });
    });
    const older = await exported(one);
    await tab.session.stack.commit((save) => {
      const logs = logRound(save.history.logs, save.device, 'last', { outcome: 'easy drawn' });
      return !!(save.history = { ...save.history, logs });
    });
    await take(one, older);
    await meet(one, two);
    assert.deepEqual([easy(one), easy(two)], Array(2).fill(`1-1-${MAX_LISTED_RESULTS}`));
    assert.ok((await exported(two)).length < 0.6 * older.length);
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

test("a plugin's entries are merged by their changes with no plugin there, and a deletion travels", async (t) => {
  const time = fakeTime(t);
  const { one, two, tab, other } = await pair(G, 2);
  await write(tab, { level: 3, gone: [1], ours: { a: 1 }, ['__proto__']: 1 });
  const older = await exported(one);
  await take(two, older);
  await write(tab, { level: 8 });
  await write(tab, { level: 9 });
  time.now += MINUTE;
  await write(other, { level: 4, gone: null, constructor: false });
  await meet(one, two);
  await take(one, older);
  assert.deepEqual(Object.fromEntries(listPluginEntries(one.save, '')), {
    level: 9,
    ours: { a: 1 },
    ['__proto__']: 1,
    constructor: false,
  });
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
  const REFUSALS = {
    'not a string': [undefined, null, 7, JSON.parse(text)],
    'not a whole text': ['', 'null', '[]', D, text.slice(0, -1)],
    'newer release': [edited({ version: 3, rounds: 'in another shape' })],
    'over 50 MB': [text.padEnd(50_000_001)],
    damaged: [{ version: '2' }, { version: 1 }, { logs: [] }, { rounds: undefined }].map(edited),
  };
  for (const [reason, texts] of Object.entries(REFUSALS)) {
    for (const bad of texts) assert.throws(() => parseSave(bad), { name: 'RangeError', message: new RegExp(reason) });
  }
  assert.equal(parseSave(`\ufeff${text}\r\n`).coins, 105);
});

test('Odd save: a huge stamp, a deep entry or an illegal round costs that item at most, and backing up still works', async () => {
  const { device, tab } = await resume('easy', upTo(D, 4), { script: D });
  await write(tab, { kept: 1, deep: 'here' });
  const fields = JSON.parse(await exported(device));
  for (const stamp of [8.64e15, Number.MAX_SAFE_INTEGER, 1e300]) {
    const rounds = [
      { ...fields.rounds[0], playedAt: stamp },
      { ...fields.rounds[0], id: 'bad', transcript: 'a1' },
    ];
    const odd = JSON.stringify({ ...fields, rounds, opener: { changedAt: stamp } });
    const [first, second] = [new Device({ script: D }), new Device()];
    await take(first, odd.replace('"here"', '['.repeat(1e4) + ']'.repeat(1e4)));
    await (await first.open('easy')).follow(D);
    await send(first, second);
    assert.deepEqual(
      [easy(second), listPluginEntries(second.save, ''), second.save.rounds.length],
      ['1-0-0', [['kept', 1]], 1],
    );
  }
});

test('an export writes nothing', async () => {
  const { device } = await resume('easy', upTo(D, 4));
  device.store.watch('game:test', assert.fail);
  assert.match(await exported(device), /e6f4e3f6/);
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
  const update = (keys, change) => {
    log.push(keys.join());
    return device.store.update(keys, change);
  };
  const tab = await device.open('two-players', { store: { update, watch: device.store.watch.bind(device.store) } });
  const history = device.read('history:test');
  log.length = 0;
  await tab.follow(upTo(D, -1));
  assert.deepEqual(log, Array(8).fill('game:test'));
  assert.equal(device.read('history:test'), history);
  await tab.follow(D);
  assert.deepEqual([log.length, device.records['two-players'].black], [9, 1]);
});

test('results that were damaged on one device come back from the others', async () => {
  const { one, two, tab } = await pair(D, 8);
  await tab.follow(D);
  await meet(one, two);
  one.write('history:test', { logs: 'damaged' });
  await meet(one, two);
  assert.deepEqual([easy(one), easy(two)], ['1-0-0', '1-0-0']);
});
