import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { GAMES } from '../../support/games.js';
import {
  button,
  byClick,
  byKeys,
  cell,
  find,
  holdWorker,
  mount,
  personsTurn,
  press,
  status,
  textOf,
  until,
} from './support.js';

async function playTurns(game, turns) {
  for (let turn = 0; turn < turns; turn++) {
    await game.play(game.state.legal[0]);
    await personsTurn(game);
  }
}

const question = async (game) => (await until(() => find(game, 'dialog')), textOf(find(game, 'dialog')));

describe('the Arcade’s controls', () => {
  it('offer no menu, hint or undo', async () => {
    const game = await mount({ edition: 'arcade' });
    await playTurns(game, 1);
    expect([await game.menu(), await game.hint(), await game.undo()]).to.deep.equal([false, false, false]);
    expect(game.state).to.include({ mode: 'casual', human: 'black', screen: 'round' });
    expect(find(game, 'coin-wallet')).to.equal(null);
  });

  it('change opponent at once before the first move, and ask after it', async () => {
    const game = await mount({ edition: 'arcade' });
    await press(game, 'Thoughtful');
    await until(() => game.state.mode === 'thoughtful');
    const hold = holdWorker();
    await game.play('d3');
    await press(game, 'Casual');
    await question(game);
    await until(() => game.shadowRoot.activeElement === button(game, 'Keep playing'));
    hold.restore();
    for (const { worker, request } of hold.held) worker.postMessage(request);
    await personsTurn(game);
    expect(find(game, 'dialog').open).to.equal(true);
    await sendKeys({ press: 'Escape' });
    await until(() => !find(game, 'dialog'));
    expect(textOf(find(game, '[aria-pressed=true]'))).to.equal('Thoughtful');
    expect(game.state.transcript).to.have.length(4);
  });

  it('keep the strength for a new game', async () => {
    const game = await mount({ edition: 'arcade', mode: 'thoughtful' });
    await playTurns(game, 1);
    await press(game, 'New game');
    await question(game);
    await press(game, 'New game');
    await until(() => game.state.transcript === '');
    expect(game.state.mode).to.equal('thoughtful');
  });

  it('keep the ring on white’s latest square', async () => {
    const game = await mount({ edition: 'arcade', moves: 'f5d6', replyDelay: 60_000 });
    await game.play('c3');
    expect(
      [cell(game, 'd6').ariaLabel, cell(game, 'c3').ariaLabel].map((name) => /last move/.test(name)),
    ).to.deep.equal([true, false]);
  });
});

describe('the Nook’s controls', () => {
  it('say why a square is illegal, and change nothing', async () => {
    const game = await mount({ mode: 'easy' });
    for (const [square, why] of [
      ['a1', /a1 flips nothing.*dot/],
      ['d4', /d4 is taken.*dot/],
    ]) {
      await byClick(game, square);
      await until(() => why.test(status(game)), status(game));
    }
    expect(game.state.transcript).to.equal('');
  });

  it('ask before a paid Restart, and name its price', async () => {
    const game = await mount({ mode: 'easy' });
    await playTurns(game, 2);
    await press(game, 'Restart');
    expect(await question(game)).to.include('5 coins');
    await press(game, 'Keep playing');
    await until(() => !find(game, 'dialog'));
    expect(await game.wallet.balance()).to.equal(30);
    await press(game, 'Restart');
    await question(game);
    await press(game, 'Restart');
    await until(() => game.state.transcript === '');
    expect(await game.wallet.balance()).to.equal(25);
  });

  it('tell price and balance when coins are too few, and stay focusable', async () => {
    const game = await mount({ mode: 'easy' });
    await game.wallet.spend(26, 'another game');
    await playTurns(game, 2);
    for (const [help, price] of Object.entries({ Undo: 10, Hint: 15, Restart: 5 })) {
      await press(game, help);
      await until(() => new RegExp(`${price} coins.*4 coins`).test(status(game)), help);
      expect(game.shadowRoot.activeElement).to.equal(button(game, help));
    }
    expect(game.state).to.include({ hint: null });
    expect(game.state.transcript).to.have.length(8);
  });

  it('lose no key that is typed the moment a round opens', async () => {
    const game = await mount();
    button(game, 'Easy').focus();
    await game.start('easy');
    await byKeys(game, 'd3');
    await until(() => game.state.transcript.startsWith('d3'));
  });

  it('show the hint’s square, and the coins left', async () => {
    const game = await mount({ mode: 'easy' });
    await game.hint();
    expect(status(game)).to.include(game.state.hint);
    expect(cell(game, game.state.hint).ariaLabel).to.match(/hint/i);
    expect(find(game, 'coin-wallet').shadowRoot.querySelector('[role=img]').ariaLabel).to.equal('15 coins');
  });

  it('show records and the round to continue on the menu', async () => {
    const game = await mount({ mode: 'two-players' });
    for (const square of GAMES.D.match(/../g)) await game.play(square);
    await game.start('hard');
    await playTurns(game, 1);
    await game.menu();
    expect(textOf(button(game, 'Two players')))
      .to.include('Ruby 1')
      .and.not.include('Continue');
    expect(textOf(button(game, 'Hard'))).to.include('Continue');
  });
});
