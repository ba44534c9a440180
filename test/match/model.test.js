import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Position } from '../../src/engine/position.ts';
import { pickRandom, seededRandomInt } from '../../src/engine/random.ts';
import { nameOf } from '../support/array-rules.js';
import { GAMES } from '../support/games.js';
import { Device, DRAW, quiet, savedRound, upTo } from './device.js';
import { boardAfter, Model, positionOf } from './model.js';

const SEQUENCES = 300;
const STEPS = 24;
const MODES = ['easy', 'hard', 'two-players'];
const SIDES = { 1: 'black', 0: null, [-1]: 'white' };
const ODDS = { play: 9, hint: 2, undo: 3, restart: 1, leave: 1, reload: 2, midnight: 1, hold: 1 };
const ACTIONS = Object.entries(ODDS).flatMap(([action, odds]) => Array(odds).fill(action));
// Random play seldom ends a game, so both sides mostly follow these, and saved rounds begin near their ends.
const BOOK = [GAMES.D, GAMES.E, GAMES.F, GAMES.G, DRAW];

const BOOK_MOVES = new Map(
  BOOK.flatMap((game) => game.match(/../g).map((square, index) => [positionOf(boardAfter(upTo(game, index))), square])),
);
const bookMove = (board) => BOOK_MOVES.get(positionOf(board)) ?? nameOf(board.legal[0]);

async function runSequence(seed, note) {
  const roll = seededRandomInt(seed);
  const coins = pickRandom([0, 12, 30, 80], roll);
  const [rounds, saved] = [{}, {}];
  for (const mode of MODES.filter(() => roll(4))) {
    const board = boardAfter(upTo(pickRandom(BOOK, roll), -1 - roll(4)));
    const human = mode === 'two-players' ? 0 : pickRandom([1, -1], roll);
    rounds[mode] = { board, human, hinted: [] };
    saved[mode] = savedRound(board.transcript, SIDES[human], mode);
  }
  const model = new Model(coins, rounds, bookMove, note);
  const device = new Device({ coins, rounds: saved });
  device.answer = ({ position }) => BOOK_MOVES.get(position) ?? Position.parse(position).legalMoves()[0];
  let tab = await device.open();
  let isHeld = false;
  const story = [`seed ${seed}:`];

  // The model always acts first, and the match must then give the same answer.
  async function both(expected, method, ...args) {
    story.push([method, ...args].join(' '));
    if (!isHeld) model.letComputerMove();
    assert.equal(await tab.do(method, ...args), expected, story.join(', '));
  }
  async function release() {
    isHeld = false;
    model.letComputerMove();
    await tab.release();
  }
  const start = (mode = pickRandom(MODES, roll)) => both(model.enter(mode), 'start', mode);

  const act = {
    play() {
      if (!model.mode || (model.outcome && roll(2))) return start();
      const { board } = model.round;
      const square = board.side && roll(8) ? bookMove(board) : nameOf(pickRandom([...board.legal, roll(64)], roll));
      return both(model.play(square), 'play', square);
    },
    hint: () => release().then(() => both(model.hint(), 'help', 'hint')),
    undo: () => both(model.undo(), 'help', 'undo'),
    restart: () => both(model.restart(), 'help', 'restart'),
    leave: () => both(model.leave(), 'menu'),
    async reload() {
      const mode = pickRandom([model.mode, model.mode, null, pickRandom(MODES, roll)], roll);
      story.push(`reload ${mode}`);
      model.reload(mode);
      if (!isHeld) model.letComputerMove();
      tab.session.disconnect();
      tab = await device.open(mode ?? undefined, { isHeld });
    },
    midnight() {
      story.push('midnight');
      device.date = new Date(2026, 5, device.date.getDate() + 1 + roll(3), 0, 1);
      model.isGiftDue = true;
    },
    hold() {
      story.push(isHeld ? 'release' : 'hold');
      if (isHeld) return release();
      isHeld = tab.isHeld = true;
      return quiet();
    },
  };

  for (let step = 0; step < STEPS; step++) {
    await act[pickRandom(ACTIONS, roll)]();
    const { round } = tab;
    const { balance, records } = tab.session;
    const { opener, payments } = device.read('game:test');
    const shown = round && [round.mode, round.transcript, round.human, round.hint !== null];
    const { board, human, hinted } = model.round ?? {};
    const expected = model.mode && [model.mode, board.transcript, SIDES[human], hinted.includes(positionOf(board))];
    assert.ok(balance >= 0);
    // As text, which is many times quicker to compare.
    assert.equal(
      JSON.stringify([
        shown,
        balance,
        device.coins,
        MODES.map((mode) => records[mode]),
        opener.isComputer,
        payments ?? [],
      ]),
      JSON.stringify([expected, model.balance, model.balance, Object.values(model.records), model.computerOpens, []]),
      story.join(', '),
    );
  }
}

test(`${SEQUENCES} random visits agree with a plain model after every step`, async (t) => {
  const seen = {};
  for (let seed = 0; seed < SEQUENCES; seed++) await runSequence(seed, (what) => (seen[what] = (seen[what] ?? 0) + 1));
  t.diagnostic(JSON.stringify(seen));
  const EVENTS = [
    'won',
    'drawn',
    'lost',
    'black',
    'white',
    'reopened',
    'gift',
    'refused',
    'paid 5',
    'paid 10',
    'paid 15',
  ];
  for (const what of EVENTS) assert.ok(seen[what] >= 5, `"${what}" happened ${seen[what]} times`);
});
