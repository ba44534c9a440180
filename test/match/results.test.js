import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { GAMES } from '../support/games.js';
import { Device, DRAW, resume, savedRound, upTo, recordsWith } from './device.js';

const { A, B, D, E, F, G } = GAMES;
const story = (tab) =>
  tab.events
    .filter(({ type }) => type !== 'navigate')
    .map(({ type, step, side }) => step?.square ?? (side ? `${side} ${type}` : type));

describe('prizes and records', () => {
  const PRIZES = { easy: [5, 2], medium: [10, 5], hard: [25, 15], master: [50, 25] };
  for (const [mode, [win, draw]] of Object.entries(PRIZES)) {
    for (const [column, human, script, prize] of [
      ['won', 'black', D, win],
      ['won', 'white', E, win],
      ['won', 'white', G, win],
      ['drawn', 'black', DRAW, draw],
      ['drawn', 'white', DRAW, draw],
      ['lost', 'black', G, 0],
      ['lost', 'white', D, 0],
    ]) {
      test(`${column} as ${human} against ${mode} in ${script.length / 2} moves pays ${prize}`, async () => {
        const { device, tab } = await resume(mode, upTo(script, -1), { human, script });
        await tab.follow(script);
        const records = recordsWith({ [mode]: { [column]: 1 } });
        assert.deepEqual([device.coins, tab.session.balance, tab.round.prize], [100 + prize, 100 + prize, prize]);
        assert.deepEqual([device.records, tab.session.records], [records, records]);
        assert.deepEqual([device.save.payments, tab.told('end').length, tab.told('coins')], [[], 1, []]);
      });
    }
  }

  for (const [column, game] of Object.entries({ black: D, white: E, drawn: DRAW })) {
    test(`two players: "${column}" is recorded, with no prize and no change of opener`, async () => {
      const device = new Device();
      const tab = await device.open('two-players');
      await tab.follow(game);
      assert.deepEqual(device.records, recordsWith({ 'two-players': { [column]: 1 } }));
      assert.deepEqual([device.coins, device.save.opener.isComputer, tab.questions], [100, false, []]);
    });
  }

  test('the record changes together with the result, and play resolves once the prize is in', async () => {
    const seen = new Set();
    const { tab } = await resume('easy', upTo(D, -1));
    const { match, session } = tab;
    tab.onChange = () => seen.add(`${tab.round.result} ${session.records.easy.won}`);
    await match.play('c5');
    assert.deepEqual([[...seen], session.balance], [['black 1'], 105]);
  });

  test('playing is free, even with no coins', async () => {
    const device = new Device({ coins: 0, script: D });
    await (await device.open('easy')).follow(D);
    assert.equal(device.coins, 5);
  });
});

describe('passes and ends', () => {
  test('a pass is told and does not end the game', async () => {
    const { tab } = await resume('two-players', upTo(A, -1));
    await tab.follow(A);
    assert.deepEqual(story(tab).slice(-2), ['f8', 'black pass']);
    assert.deepEqual([tab.round.result, tab.round.position.legalMoves()], [null, ['c3', 'g3', 'b4']]);
  });

  test('the computer moves three times running, each move and pass told', async () => {
    const { tab } = await resume('easy', upTo(B, -3), { script: B });
    await tab.do('play', 'c8');
    assert.deepEqual(story(tab).slice(2, 7), ['c8', 'h4', 'black pass', 'd8', 'black pass']);
    assert.deepEqual(
      tab.told('move').map(({ isPersons }) => isPersons),
      [true, false, false, false],
    );
  });

  for (const [game, black, white] of [
    [D, 13, 0],
    [E, 0, 14],
    [F, 33, 28],
  ]) {
    test(`a game ends ${black}-${white} on a board that is not full, with no pass`, async () => {
      const { tab } = await resume('two-players', upTo(game, -1));
      await tab.follow(game);
      assert.deepEqual(tab.round.position.count(), { black, white });
      assert.deepEqual(story(tab).slice(2), [game.slice(-2), 'end']);
    });
  }
});

describe('who opens', () => {
  test('the person first, then by turns, with one flag for all levels', async () => {
    const tab = await new Device({ script: D }).open();
    const seats = [];
    for (const mode of ['easy', 'hard', 'hard', 'medium']) {
      await tab.do('start', mode);
      seats.push(tab.round.human);
      await tab.follow(D);
    }
    assert.deepEqual(seats, ['black', 'white', 'black', 'white']);
  });

  test('a round in which the person has not moved is not offered to continue, and follows the flag', async () => {
    const rounds = { medium: savedRound('', 'black', 'a'), hard: savedRound('f5', 'white', 'b') };
    const tab = await new Device({ script: D, rounds }).open('easy');
    assert.deepEqual(
      ['medium', 'hard'].filter((mode) => tab.session.unfinishedRounds.some((round) => round.mode === mode)),
      [],
    );
    await tab.follow(D);
    await tab.do('start', 'medium');
    assert.deepEqual([tab.round.human, tab.transcript], ['white', 'e6']);
    await tab.do('start', 'hard');
    assert.deepEqual([tab.round.id, tab.transcript], ['b', 'f5']);
  });

  test("a result sets the opposite of that round's opener, not of the flag", async () => {
    const device = new Device({ computerOpens: true, rounds: { easy: savedRound(upTo(D, -1)) } });
    await (await device.open('easy')).follow(D);
    assert.equal(device.save.opener.isComputer, true);
  });

  test('starting, leaving and restarting do not move it, and Ruby opens for two players', async () => {
    const device = new Device({ computerOpens: true });
    const tab = await device.open('easy');
    await tab.do('help', 'restart');
    assert.equal(tab.round.human, 'white');
    await tab.do('menu');
    await tab.do('start', 'two-players');
    assert.deepEqual([tab.round.position.turn, tab.round.human, device.save.opener.isComputer], ['black', null, true]);
  });
});

describe('leaving and coming back', () => {
  test('each mode keeps its round and its hints, free and with no result', async () => {
    const device = new Device({ script: G });
    const tab = await device.open('easy');
    await tab.follow(upTo(G, 4));
    await tab.do('help', 'hint');
    await tab.do('menu');
    await tab.do('start', 'hard');
    await tab.follow(upTo(G, 2));
    const next = await device.open();
    assert.deepEqual(
      ['easy', 'medium', 'hard'].filter((mode) => next.session.unfinishedRounds.some((round) => round.mode === mode)),
      ['easy', 'hard'],
    );
    await next.do('start', 'easy');
    assert.deepEqual([next.transcript, next.round.hint, next.told('start')[0].resumed], [upTo(G, 4), 'c4', true]);
    assert.deepEqual([device.coins, device.records], [85, recordsWith()]);
  });

  test('a reload restores a finished round without booking it again, and start begins the next', async () => {
    const { device, tab } = await resume('easy', upTo(D, -1));
    await tab.follow(D);
    const next = await device.open('easy');
    assert.deepEqual([next.round.result, next.told('end'), next.session.records.easy.won], ['black', [], 1]);
    await next.do('start', 'easy');
    assert.deepEqual([next.round.result, next.told('start')[1].resumed, device.coins], [null, false, 105]);
  });

  test('the gift comes on load and on the menu, and is told', async () => {
    const device = new Device();
    device.date = new Date(2026, 5, 16);
    const tab = await device.open('easy');
    device.date = new Date(2026, 5, 17);
    await tab.do('menu');
    await tab.do('refresh');
    const gift = (balance) => ({ type: 'coins', amount: 30, reason: 'gift', balance });
    assert.deepEqual(tab.told('coins'), [gift(130), gift(160)]);
  });

  test('another storage key keeps its own record and rounds, and shares the coins', async () => {
    const device = new Device({ script: D });
    const [tab, other] = [await device.open('easy'), await device.open('easy', { storageKey: 'other' })];
    await other.follow(D);
    assert.deepEqual([tab.transcript, tab.session.records.easy.won, tab.session.balance], ['', 0, 105]);
  });
});

describe('seeds', () => {
  async function seedsOf(seed) {
    const device = new Device();
    const tab = await device.open('easy', { seed });
    const seeds = [tab.round.seed];
    await tab.do('help', 'restart');
    seeds.push(tab.round.seed);
    const next = await device.open('easy', { seed });
    await next.do('help', 'restart');
    return [...seeds, next.round.seed];
  }

  test('every round has a new one, across visits too, repeatable only under a given seed', async () => {
    const [first, again, other, free, freeAgain] = await Promise.all([7, 7, 8, undefined, undefined].map(seedsOf));
    assert.deepEqual(first, again);
    assert.equal(new Set([...first, ...other, ...free, ...freeAgain]).size, 12);
  });

  test('Undo cannot roll the dice again', async () => {
    const tab = await new Device().open('hard');
    await tab.do('play', 'f5');
    await tab.do('help', 'undo');
    await tab.do('play', 'f5');
    assert.deepEqual(tab.questions[1], tab.questions[0]);
    assert.deepEqual([tab.questions[0].seed, tab.questions[0].level], [tab.round.seed, 'hard']);
  });
});
