import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { GAMES } from '../support/games.js';
import { Device, quiet, resume, upTo } from './device.js';

const { D, G } = GAMES;

describe('a stale answer', () => {
  const INTERRUPTIONS = {
    Restart: { act: (tab) => tab.do('help', 'restart'), fee: 5, left: () => '' },
    Undo: { act: (tab) => tab.do('help', 'undo'), fee: 10, left: (moves) => upTo(G, moves === 5 ? 4 : 2) },
    'the menu': { act: (tab) => tab.do('menu') },
    'another level': { act: (tab) => tab.do('start', 'hard') },
    'removing the tag': { act: (tab) => tab.do('disconnect') },
  };

  for (const [name, { act, fee = 0, left = (moves) => upTo(G, moves) }] of Object.entries(INTERRUPTIONS)) {
    for (const [answer, moves] of Object.entries({ reply: 5, hint: 4 })) {
      test(`a ${answer} held past ${name} does not land, and the next turn works`, async () => {
        const { device, tab } = await resume('easy', upTo(G, moves), { script: G, isHeld: true });
        const hint = answer === 'hint' && tab.match.help('hint');
        assert.equal(tab.questions.length, 1);
        await act(tab);
        const before = device.read('game:test');
        await tab.release();
        assert.deepEqual(
          [device.read('game:test'), before.rounds.find(({ mode }) => mode === 'easy').transcript],
          [before, left(moves)],
        );
        assert.deepEqual([await hint, tab.told('move'), tab.told('hint'), device.coins], [false, [], [], 100 - fee]);
        await tab.do('connect');
        await tab.do('start', 'easy');
        await tab.follow(upTo(G, 8));
        assert.equal(await tab.do('help', 'hint'), true);
      });
    }
  }

  test('a hint held past a move is dropped, and does not hold up the next', async () => {
    const { device, tab } = await resume('two-players', '', { script: G, isHeld: true });
    const stale = tab.match.help('hint');
    await tab.do('play', 'e6');
    const fresh = tab.match.help('hint');
    await tab.release();
    assert.deepEqual([await stale, await fresh], [false, true]);
    assert.deepEqual(Object.values(device.latest('two-players').hints), ['f4']);
  });

  test('a tag moved while the computer thinks gets one reply', async () => {
    const { tab } = await resume('easy', 'e6', { script: G, isHeld: true });
    tab.session.disconnect();
    tab.session.connect();
    await tab.release();
    assert.deepEqual([tab.transcript, tab.told('move').length, tab.timers], ['e6f4', 1, 0]);
  });

  test('nothing moves for an opponent that fails, answers illegally or is gone, and it can be asked again', async () => {
    for (const move of [async () => 'a1', async () => '<b>', () => Promise.reject(new Error('crashed')), undefined]) {
      const master = { move };
      const { tab } = await resume('master', 'f5', { player: master });
      assert.deepEqual([tab.transcript, tab.questions, tab.told('opponentFailed').length], ['f5', [], 1]);
      master.move = async () => 'd6';
      assert.deepEqual([await tab.do('askAgain'), tab.transcript, await tab.do('askAgain')], [true, 'f5d6', false]);
    }
  });
});

describe('double input', () => {
  for (const mode of ['easy', 'two-players']) {
    test(`${mode}: taps in the same instant make one move`, async () => {
      const { tab } = await resume(mode, '', { isHeld: true });
      const played = await Promise.all(['f5', 'f5', 'd3'].map((square) => tab.match.play(square)));
      assert.deepEqual([played, tab.transcript], [[true, false, false], 'f5']);
    });
  }

  test('a tap during the reply is ignored, not queued', async () => {
    const { tab } = await resume('easy', 'e6', { script: G, isHeld: true });
    assert.deepEqual([await tab.do('play', 'd3'), await tab.do('play', 'f4')], [false, false]);
    await tab.release();
    assert.deepEqual([tab.transcript, tab.told('illegal')], ['e6f4', []]);
  });

  test('an illegal square changes nothing, and the reason is told', async () => {
    const { tab } = await resume('easy', '');
    assert.deepEqual([await tab.do('play', 'd4'), await tab.do('play', 'a1'), tab.transcript], [false, false, '']);
    assert.deepEqual(
      tab.told('illegal').map(({ isTaken }) => isTaken),
      [true, false],
    );
  });

  for (const [help, price] of Object.entries({ hint: 15, undo: 10, restart: 5 })) {
    test(`three quick presses on ${help} cost ${price}`, async () => {
      const { device, tab } = await resume('easy', upTo(G, 8));
      const given = await Promise.all([1, 2, 3].map(() => tab.do('help', help)));
      assert.deepEqual(given, [true, help === 'hint', help === 'hint']);
      assert.deepEqual([device.coins, tab.told('paid').length, tab.told('coins')], [100 - price, 1, []]);
    });
  }

  test('of Undo and Restart pressed together, only the one given is paid for', async () => {
    const { device, tab } = await resume('easy', upTo(G, 8));
    assert.deepEqual(await Promise.all([tab.do('help', 'undo'), tab.do('help', 'restart')]), [true, false]);
    assert.deepEqual([tab.transcript, device.coins, device.save.payments], [upTo(G, 6), 90, []]);
  });
});

describe('one round in two tabs', () => {
  for (const coins of [15, 100]) {
    test(`with ${coins} coins, both press Hint: one fee, and both see it`, async () => {
      const { device, tab } = await resume('easy', '', { coins, script: G });
      const tabs = [tab, await device.open('easy')];
      await Promise.all(tabs.map((each) => each.do('help', 'hint')));
      for (const { round, session } of tabs) assert.deepEqual([round.hint, session.balance], ['e6', coins - 15]);
    });
  }

  test('both computers make the last move: one result, one prize', async () => {
    const { device, tab } = await resume('easy', upTo(G, -1), { human: 'white', isHeld: true });
    const other = await device.open('easy', { isHeld: true });
    await Promise.all([tab.release(), other.release()]);
    assert.deepEqual([device.records.easy.won, device.coins], [1, 105]);
    assert.deepEqual([tab.told('end').length, other.told('end').length], [1, 1]);
  });

  test('a copy that has heard nothing catches up instead of branching or charging', async () => {
    for (const intent of [
      ['play', 'd3'],
      ['help', 'undo'],
      ['help', 'hint'],
      ['help', 'restart'],
    ]) {
      const { device, tab } = await resume('easy', upTo(D, 4), { script: D });
      const store = { update: (...args) => device.store.update(...args), watch: () => () => undefined };
      const deaf = await device.open('easy', { store });
      await tab.follow(upTo(D, 6));
      assert.equal(await deaf.do(...intent), false);
      assert.deepEqual([deaf.transcript, tab.transcript, device.coins], [upTo(D, 6), upTo(D, 6), 100]);
    }
  });

  test('a tab that leaves the review sees the round begun meanwhile', async () => {
    const { device, tab } = await resume('easy', G);
    await tab.do('open', { name: 'review' });
    await (await device.open('easy')).do('help', 'restart');
    await tab.do('back');
    assert.deepEqual([tab.screen, tab.transcript], ['round', '']);
  });
});

test('a round carries on when storage is cleared under it', async () => {
  const device = new Device({ script: D });
  const tab = await device.open('easy');
  await tab.follow(upTo(D, 4));
  device.write('game:test', undefined);
  device.write('wallet', undefined);
  await quiet();
  await tab.follow(D);
  assert.deepEqual([device.records.easy.won, device.coins], [1, 35]);
});

test('an end card stays when another tab begins the next round, and its buttons still work', async () => {
  for (const [help, transcript] of [
    ['restart', 'c4'],
    ['undo', upTo(G, -1)],
  ]) {
    const { device, tab } = await resume('easy', upTo(G, -1), { script: 'c4' });
    await tab.follow(G);
    await (await device.open()).do('start', 'easy');
    assert.equal(tab.transcript, G);
    assert.deepEqual([await tab.do('help', help), tab.transcript], [true, transcript]);
  }
});
