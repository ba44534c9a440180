import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { needsConfirmation, priceOfHelp } from '../../src/model/helps.ts';
import { GAMES } from '../support/games.js';
import { Device, DRAW, recordsWith, resume, upTo } from './device.js';

const { B, C, D, G } = GAMES;
const obstacles = (tab) => tab.told('unavailable').map(({ obstacle }) => obstacle);

describe('Hint', () => {
  test('costs 15, once for each position of a round', async () => {
    const { device, tab } = await resume('easy', upTo(G, 2), { script: G });
    assert.deepEqual([await tab.do('help', 'hint'), tab.round.hint, device.coins], [true, 'd3', 85]);
    assert.deepEqual(tab.told('paid'), [{ type: 'paid', amount: 15, balance: 85 }]);
    assert.deepEqual([await tab.do('help', 'hint'), tab.told('hint').length, device.coins], [true, 2, 85]);
    assert.deepEqual(
      tab.questions.map(({ level }) => level),
      ['hint'],
    );
    await tab.do('play', 'd3');
    assert.equal(tab.round.hint, null);
    await tab.do('help', 'undo');
    assert.deepEqual([await tab.do('help', 'hint'), tab.round.hint, device.coins], [true, 'd3', 75]);
    await tab.do('help', 'restart');
    await tab.follow(upTo(G, 2));
    assert.deepEqual([tab.round.hint, priceOfHelp('hint', tab.round)], [null, 15]);
  });

  test('is charged when shown, not while it is sought', async () => {
    const { device, tab } = await resume('easy', '', { isHeld: true });
    const hint = tab.match.help('hint');
    await tab.timeOut();
    assert.equal(device.coins, 100);
    await tab.release();
    assert.deepEqual([await hint, device.coins], [true, 85]);
  });

  test('is free with one legal move, even to an empty purse', async () => {
    const { device, tab } = await resume('hard', upTo(G, -1), { coins: 0 });
    assert.deepEqual([await tab.do('help', 'hint'), tab.round.hint, device.coins], [true, 'f8', 0]);
  });

  test("is not given on the computer's turn or after the end", async () => {
    for (const transcript of ['f5', D]) {
      const { device, tab } = await resume('easy', transcript, { isHeld: true });
      assert.deepEqual([await tab.do('help', 'hint'), obstacles(tab), device.coins], [false, ['notYourTurn'], 100]);
    }
  });
});

describe('Undo', () => {
  test('costs 10 each time, back to the start and no further', async () => {
    const { device, tab } = await resume('easy', upTo(G, 4));
    for (const expected of [
      [true, upTo(G, 2), 90],
      [true, '', 80],
      [false, '', 80],
    ]) {
      assert.deepEqual([await tab.do('help', 'undo'), tab.transcript, device.coins], expected);
    }
    assert.deepEqual(obstacles(tab), ['nothingToUndo']);
  });

  test("does not take back the computer's opening", async () => {
    const { tab } = await resume('easy', 'f5', { human: 'white' });
    assert.deepEqual([await tab.do('help', 'undo'), tab.transcript], [false, 'f5']);
  });

  test('takes back three replies for one fee', async () => {
    const { device, tab } = await resume('easy', B);
    assert.equal(tab.transcript.length, B.length + 2);
    await tab.do('help', 'undo');
    assert.deepEqual([tab.transcript, device.coins], [upTo(B, -3), 90]);
  });

  test('takes back only the last of two moves running', async () => {
    const { device, tab } = await resume('easy', C);
    await tab.do('help', 'undo');
    assert.deepEqual([tab.transcript, device.coins], [upTo(C, -1), 90]);
  });

  test('is not given after a win or a draw', async () => {
    for (const transcript of [D, DRAW]) {
      const { device, tab } = await resume('easy', transcript);
      assert.deepEqual([await tab.do('help', 'undo'), obstacles(tab), device.coins], [false, ['resultStands'], 100]);
    }
  });

  test('reopens a loss, after a reload too, and losing again counts once', async () => {
    const { device, tab: first } = await resume('easy', upTo(G, -1));
    const booked = () => [device.records.easy.lost, device.save.opener.isComputer, device.coins];
    await first.follow(G);
    assert.deepEqual(booked(), [1, true, 100]);
    const tab = await device.open('easy');
    await tab.do('help', 'undo');
    assert.deepEqual([...booked(), tab.told('undo')[0].retracted], [0, false, 90, true]);
    await tab.follow(G);
    assert.deepEqual(booked(), [1, true, 90]);
  });

  test('reopens a loss after its review too, which never opens during a round', async () => {
    const { tab } = await resume('easy', G);
    assert.deepEqual([await tab.do('open', { name: 'review' }), tab.screen], [true, 'review']);
    await tab.do('back');
    assert.deepEqual([await tab.do('help', 'undo'), await tab.do('open', { name: 'review' })], [true, false]);
  });

  test('asks first only about a forced move', async () => {
    const asks = async (transcript) => needsConfirmation('undo', (await resume('easy', transcript)).tab.round);
    assert.deepEqual([await asks(G), await asks(upTo(G, -1))], [true, false]);
  });
});

describe('Restart', () => {
  for (const [when, transcript, human, price, nextHuman] of [
    ['before any move', '', 'black', 0, 'black'],
    ['after one gem', upTo(G, 2), 'black', 0, 'black'],
    ['after one gem as Sapphire', upTo(G, 3), 'white', 0, 'white'],
    ['after two gems', upTo(G, 4), 'black', 5, 'black'],
    ['after two gems as Sapphire', upTo(G, 5), 'white', 5, 'white'],
    ['after the result', D, 'white', 0, 'black'],
  ]) {
    test(`costs ${price} ${when}, asks only if paid, and is no result`, async () => {
      const { device, tab } = await resume('easy', transcript, { human, isHeld: true });
      assert.equal(needsConfirmation('restart', tab.round), price > 0);
      assert.equal(await tab.do('help', 'restart'), true);
      assert.deepEqual([tab.transcript, tab.round.human, device.coins], ['', nextHuman, 100 - price]);
      assert.deepEqual([device.records, tab.told('start')[1].resumed], [recordsWith(), false]);
    });
  }
});

for (const [help, price] of Object.entries({ hint: 15, undo: 10, restart: 5 })) {
  test(`${help}: one coin too few changes nothing and tells price and balance; just enough leaves 0`, async () => {
    const { device, tab } = await resume('easy', upTo(G, 4), { coins: price - 1 });
    const before = device.save;
    assert.deepEqual([await tab.do('help', help), device.save, device.coins], [false, before, price - 1]);
    assert.deepEqual(tab.told('refused'), [{ type: 'refused', help, price, balance: price - 1 }]);
    const enough = await resume('easy', upTo(G, 4), { coins: price });
    assert.deepEqual([await enough.tab.do('help', help), enough.device.coins], [true, 0]);
  });
}

describe('two players', () => {
  test('all three helps are free, and Undo takes back one gem', async () => {
    const { tab } = await resume('two-players', upTo(G, 5), { coins: 0 });
    assert.deepEqual([await tab.do('help', 'hint'), await tab.do('help', 'undo')], [true, true]);
    assert.deepEqual([tab.transcript, await tab.do('help', 'restart'), tab.transcript], [upTo(G, 4), true, '']);
  });

  test('Undo takes any result out of the record', async () => {
    for (const game of [D, G, DRAW]) {
      const { device, tab } = await resume('two-players', upTo(game, -1));
      await tab.follow(game);
      assert.equal(needsConfirmation('undo', tab.round), false);
      await tab.do('help', 'undo');
      assert.deepEqual([tab.transcript, device.records], [upTo(game, -1), recordsWith()]);
    }
  });

  test('Restart asks from the first gem until the result', async () => {
    const asks = async (transcript) =>
      needsConfirmation('restart', (await resume('two-players', transcript)).tab.round);
    assert.deepEqual([await asks(''), await asks('f5'), await asks(D)], [false, true, false]);
  });
});

test('a free Restart asks first if it gives up a hint', async () => {
  const { tab } = await resume('easy', upTo(G, 2));
  assert.equal(needsConfirmation('restart', tab.round), false);
  await tab.do('help', 'hint');
  assert.equal(needsConfirmation('restart', tab.round), true);
});

describe('practice', () => {
  test('has free helps, and no prize, record or save', async () => {
    const device = new Device({ script: D, records: { easy: { won: 3 } } });
    const before = device.read('game:test');
    const tab = await device.open('easy', { practice: { moves: upTo(D, 2) } });
    assert.equal(await tab.do('help', 'undo'), false);
    await tab.follow(upTo(D, 8));
    for (const help of ['hint', 'undo', 'restart']) assert.equal(await tab.do('help', help), true);
    assert.equal(tab.transcript, upTo(D, 2));
    await tab.follow(D);
    assert.deepEqual([tab.round.result, tab.round.prize, tab.session.records.easy.won], ['black', 0, 3]);
    assert.deepEqual([device.coins, device.read('game:test')], [100, before]);
  });

  test('gives the person the side to move, or black in the Arcade', async () => {
    assert.equal((await new Device().open('easy', { practice: { moves: 'f5' } })).round.human, 'white');
    const { round } = await new Device().open('casual', { practice: { moves: 'f5' }, edition: 'arcade' });
    assert.deepEqual([round.human, round.steps.length], ['black', 2]);
  });
});

describe('the Arcade', () => {
  test('has no menu, Hint, Undo or coins, touches no storage, and black always opens', async () => {
    const store = { update: assert.fail, watch: assert.fail };
    const tab = await new Device({ script: D }).open('casual', { edition: 'arcade', store });
    await tab.follow(upTo(D, 2));
    const outcomes = [await tab.do('menu'), await tab.do('help', 'hint'), await tab.do('help', 'undo')];
    assert.deepEqual(
      [outcomes, obstacles(tab)],
      [
        [false, false, false],
        ['notOffered', 'notOffered'],
      ],
    );
    await tab.follow(D);
    assert.deepEqual([tab.round.prize, tab.session.balance, tab.session.records], [0, null, recordsWith()]);
    await tab.do('help', 'restart');
    assert.deepEqual([tab.round.mode, tab.round.human, tab.transcript], ['casual', 'black', '']);
  });

  test("asks from black's first move until the result, and keeps no round for another opponent", async () => {
    const tab = await new Device({ script: D }).open('casual', { edition: 'arcade' });
    const asks = [needsConfirmation('restart', tab.round)];
    await tab.follow(upTo(D, 2));
    asks.push(needsConfirmation('restart', tab.round));
    await tab.do('start', 'thoughtful');
    await tab.do('start', 'casual');
    assert.equal(tab.transcript, '');
    await tab.follow(D);
    assert.deepEqual([...asks, needsConfirmation('restart', tab.round)], [false, true, false]);
  });
});
