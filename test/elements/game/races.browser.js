import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { watch } from '../../opponents/watch.js';
import { button, byClick, cell, heard, holdWorker, mount, personsTurn, until } from './support.js';

const INTERRUPTIONS = {
  Restart: (game) => game.restart(),
  Undo: (game) => game.undo(),
  'the menu': (game) => game.menu(),
  'another level': (game) => game.start('easy'),
  removal: (game) => game.remove(),
};

let watched;
let hold;
beforeEach(() => (watched = watch(window)));
afterEach(() => {
  hold?.restore();
  watched.restore();
});

async function expectNextTurnWorks(game, host) {
  host.append(game);
  await game.start('hard');
  await personsTurn(game);
  const { legal, transcript } = game.state;
  expect(await game.play(legal[0])).to.equal(true);
  await personsTurn(game);
  expect(game.state.transcript).to.have.length(transcript.length + 4);
}

describe('a stale answer', () => {
  for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
    it(`to a move does not land after ${name}`, async () => {
      const game = await mount({ mode: 'hard' });
      const host = game.parentElement;
      hold = holdWorker();
      await game.play('d3');
      await until(() => hold.held.length);
      await interrupt(game);
      await hold.release();
      await game.ready;
      expect(heard(game, 'move')).to.have.length(1);
      await expectNextTurnWorks(game, host);
    });

    it(`to a hint is neither shown nor charged after ${name}`, async () => {
      const game = await mount({ mode: 'hard' });
      const host = game.parentElement;
      await game.play('d3');
      await personsTurn(game);
      hold = holdWorker();
      const hinted = game.hint();
      await until(() => hold.held.length);
      await interrupt(game);
      await hold.release();
      expect(await hinted).to.equal(false);
      expect(game.state.hint).to.equal(null);
      expect(await game.wallet.balance()).to.equal(name === 'Undo' ? 20 : 30);
      await expectNextTurnWorks(game, host);
    });
  }
});

describe('double input', () => {
  it('plays once for a double tap, and never queues a tap during the reply', async () => {
    const game = await mount({ mode: 'hard' });
    hold = holdWorker();
    for (const square of ['d3', 'd3', 'c4', 'f5', 'e6', 'c3', 'b3', 'f6', 'd6']) await byClick(game, square);
    await hold.release();
    await personsTurn(game);
    expect(heard(game, 'move').map(({ by }) => by)).to.deep.equal(['human', 'computer']);
  });

  it('plays one of two squares chosen in the same instant', async () => {
    const game = await mount({ mode: 'two-players' });
    expect(await Promise.all([game.play('d3'), game.play('c4')])).to.deep.equal([true, false]);
    expect(game.state.transcript).to.equal('d3');
  });

  async function holdEnter(afterFirst) {
    await sendKeys({ down: 'Enter' });
    await afterFirst();
    for (let repeat = 0; repeat < 3; repeat++) await sendKeys({ down: 'Enter' });
    await sendKeys({ up: 'Enter' });
  }

  it('plays once for a held Enter', async () => {
    const game = await mount({ mode: 'two-players' });
    cell(game, 'd3').focus();
    await holdEnter(async () => {
      await until(() => game.state.transcript === 'd3');
      cell(game, 'c3').focus();
    });
    await game.hint();
    expect(game.state.transcript).to.equal('d3');
  });

  it('undoes once for a held Enter', async () => {
    const game = await mount({ mode: 'two-players' });
    for (const square of ['d3', 'c3', 'c4']) await game.play(square);
    button(game, 'Undo').focus();
    await holdEnter(() => until(() => game.state.transcript === 'd3c3'));
    await game.hint();
    expect(game.state.transcript).to.equal('d3c3');
  });

  it('charges once for three quick presses on Hint', async () => {
    const game = await mount({ mode: 'hard' });
    for (let presses = 0; presses < 3; presses++) button(game, 'Hint').click();
    expect(await game.hint()).to.equal(true);
    expect(await game.wallet.balance()).to.equal(15);
  });
});
