import { expect } from '@open-wc/testing';
import { chooseMove, Position } from '../../../src/engine/index.js';
import { positionAfter } from '../../../src/model/round.js';
import { GAMES } from '../../support/games.js';
import {
  everyElement,
  button,
  find,
  heard,
  mount,
  personsTurn,
  playOut,
  press,
  status,
  textOf,
  until,
} from './support.js';

const codes = (game) => heard(game, 'error').map(({ code }) => code);
const AFTER_F5 = String(positionAfter('f5'));

async function playTurns(game, count) {
  for (let turn = 0; turn < count; turn++) {
    await game.play(game.state.legal[0]);
    await personsTurn(game);
  }
}

describe('a host’s prices and prizes', () => {
  it('are gone with no-coins, and so is every word of coins', async () => {
    const game = await mount({ noCoins: true });
    const words = () =>
      everyElement(game.shadowRoot)
        .map((each) => `${each.ariaLabel} ${each.localName} ${each.children.length ? '' : each.textContent}`)
        .join();
    expect(words()).not.to.match(/coin|free/i);
    await game.start('easy');
    expect(await game.hint()).to.equal(true);
    expect(words()).not.to.match(/coin|free/i);
    game.noCoins = false;
    await game.ready;
    expect(words()).to.include('30 coins');
  });

  it('are shown in the menu and on the buttons, from JSON or an object', async () => {
    const game = await mount({ prizes: { easy: { win: 2 }, hard: { win: 0 } } });
    game.setAttribute('prices', '{"hint": 3, "undo": 0}');
    const prizes = ['Easy', 'Medium', 'Hard'].map((mode) => /pays (\d+)/.exec(textOf(button(game, mode)))?.[1]);
    expect(prizes).to.deep.equal(['2', '10', undefined]);
    await game.start('easy');
    expect(textOf(button(game, 'Hint'))).to.include('3 coins');
    expect(textOf(button(game, 'Undo'))).to.include('Free');
    await game.hint();
    await until(() => textOf(find(game, '[aria-live]')).includes('Paid 3 coins'));
  });

  it('charge what the question showed, though they change before it is answered', async () => {
    const game = await mount({ mode: 'easy', prices: { restart: 2 } });
    await playTurns(game, 2);
    await press(game, 'Restart');
    await until(() => find(game, 'dialog'));
    game.prices = { restart: 20 };
    await game.updateComplete;
    expect(textOf(button(game, 'Restart'))).to.include('2 coins');
    button(game, 'Restart').click();
    await until(() => heard(game, 'start').length === 2);
    expect([await game.wallet.balance(), heard(game, 'start')[1].restarted]).to.deep.equal([28, true]);
  });

  it('count as absent when bad, and a bad field leaves the good ones', async () => {
    const game = await mount({ mode: 'easy' });
    const bad = ['{hint: 3}', '[3]', '3', { hint: -1 }, { hint: 1.5 }, { hint: '3' }];
    for (const prices of bad) {
      game.prices = prices;
      await game.updateComplete;
      expect(textOf(button(game, 'Hint'))).to.include('15 coins');
    }
    for (const prizes of [{ easy: 5 }, { 'two-players': { win: 1 } }, { puzzle: { draw: 1 } }]) {
      game.prizes = prizes;
      await game.updateComplete;
    }
    Object.assign(game, { prices: { hint: 3, undo: -1, hnit: 2 }, prizes: { easy: { win: 2, draw: 'x' }, hard: 5 } });
    await game.updateComplete;
    expect(textOf(button(game, 'Hint'))).to.include('3 coins');
    await game.menu();
    expect(textOf(button(game, 'Easy'))).to.include('pays 2');
    expect(codes(game)).to.deep.equal(Array(bad.length + 7).fill('bad-attribute'));
  });
});

describe('a round that begins anywhere', () => {
  for (const [properties, human] of [
    [{ position: AFTER_F5 }, 'white'],
    [{ position: AFTER_F5, edition: 'arcade' }, 'white'],
    [{ position: AFTER_F5, moves: 'd6' }, 'black'],
    [{ position: AFTER_F5, human: 'black' }, 'black'],
    [{ moves: 'f5', edition: 'arcade' }, 'black'],
    [{ moves: 'f5', edition: 'arcade', human: 'white' }, 'white'],
    [{ human: 'white' }, 'black'],
  ]) {
    it(`seats the person as ${human} under ${Object.keys(properties).join(', ')}`, async () => {
      const game = await mount({ mode: properties.edition ? 'casual' : 'easy', ...properties });
      expect([game.state.human, codes(game)]).to.deep.equal([human, []]);
    });
  }

  it('counts its transcript from the position, and restarts there', async () => {
    const game = await mount({ mode: 'two-players', position: AFTER_F5, moves: 'd6' });
    await game.play('c3');
    expect(game.state).to.include({ transcript: 'd6c3', position: String(positionAfter('f5d6c3')) });
    await game.restart();
    expect(game.state.transcript).to.equal('d6');
    game.position = undefined;
    await game.ready;
    expect([game.state.transcript, codes(game)]).to.deep.equal(['', ['bad-attribute']]);
  });
});

describe('a host’s own opponent', () => {
  function remote(name = 'Far <b>away</b>') {
    const turns = [];
    return { turns, name, move: (turn) => new Promise((resolve, reject) => turns.push({ turn, resolve, reject })) };
  }

  for (const edition of ['nook', 'arcade']) {
    it(`plays one round in the ${edition}, by name, with no menu, helps or added pause`, async () => {
      const opponent = remote();
      const game = await mount({ edition, opponent, replyDelay: 60_000 });
      await game.play('f5');
      expect(status(game)).to.include('Waiting for Far <b>away</b>');
      expect(opponent.turns[0].turn).to.have.keys('position', 'transcript', 'signal');
      expect(opponent.turns[0].turn).to.include({ position: AFTER_F5, transcript: 'f5' });
      opponent.turns[0].resolve('d6');
      await personsTurn(game);
      expect(status(game)).to.include('Far <b>away</b> played d6');
      expect(textOf(find(game, '.screen'))).not.to.match(/Computer|Undo|Hint|Restart|New game|Casual/);
      const refused = [await game.menu(), await game.undo(), await game.hint(), await game.restart()];
      expect([refused, game.state.mode, game.state.transcript]).to.deep.equal([
        Array(4).fill(false),
        'opponent',
        'f5d6',
      ]);
    });
  }

  it('is asked again after it throws or answers illegally, and nothing moves in its place', async () => {
    const opponent = remote();
    const game = await mount({ opponent, human: 'white' });
    for (const [index, fail] of [({ reject }) => reject(new Error('gone')), ({ resolve }) => resolve('a1')].entries()) {
      fail(opponent.turns[index]);
      await until(() => status(game).includes('could not move'));
      button(game, 'Ask again').click();
      await until(() => opponent.turns.length === index + 2);
    }
    expect([game.state.transcript, codes(game)]).to.deep.equal(['', ['opponent-failed', 'opponent-failed']]);
  });

  it('continues under the same name, and is let go under another or none', async () => {
    const [first, second] = [remote('A'), remote('A')];
    const game = await mount({ opponent: first });
    await game.play('f5');
    game.opponent = second;
    first.turns[0].resolve('d6');
    await personsTurn(game);
    await game.play('c3');
    expect([first.turns.length, second.turns[0].turn.transcript]).to.deep.equal([1, 'f5d6c3']);
    game.opponent = remote('B');
    await game.ready;
    expect([game.state.transcript, second.turns[0].turn.signal.aborted]).to.deep.equal(['', true]);
    game.opponent = undefined;
    await game.ready;
    expect(game.state.screen).to.equal('menu');
  });

  it('ends as practice, and offers the next round', async () => {
    const game = await mount({ opponent: remote(), moves: GAMES.D.slice(0, -2) });
    await game.play('c5');
    expect(heard(game, 'end')[0]).to.include({ mode: 'opponent', practice: true, prize: 0 });
    await press(game, 'Play again');
    await until(() => !game.state.result);
  });
});

describe('what a host hears', () => {
  it('lets a server replay every move of the computer', async () => {
    const game = await mount({ mode: 'easy', moves: GAMES.G.slice(0, 100), seed: undefined });
    await playOut(game, (_, square) => game.play(square));
    const [{ roundSeed, roundId }] = heard(game, 'end');
    let position = Position.parse(String(positionAfter(GAMES.G.slice(0, 100))));
    for (const move of heard(game, 'move')) {
      expect(move.roundId).to.equal(roundId);
      if (move.by === 'computer') expect(move.square).to.equal(chooseMove(position, 'easy', roundSeed));
      position = position.play(move.square);
    }
    expect([position.turn, heard(game, 'start')[0].roundSeed]).to.deep.equal([null, roundSeed]);
  });

  it('includes each hint', async () => {
    const game = await mount({ mode: 'easy' });
    const hints = [];
    game.addEventListener('reversi-hint', ({ detail }) => hints.push(detail));
    await game.hint();
    expect(hints).to.deep.equal([{ roundId: heard(game, 'start')[0].roundId, square: game.state.hint }]);
  });

  it('has no error for the attribute that server rendering writes for an object', async () => {
    const game = await mount({ prices: { hint: 3 } });
    const { wallet } = game;
    for (const name of ['wallet', 'messages', 'prices', 'opponent']) game.setAttribute(name, '[object Object]');
    await game.ready;
    expect([game.wallet === wallet, game.prices, codes(game)]).to.deep.equal([true, { hint: 3 }, []]);
  });
});
