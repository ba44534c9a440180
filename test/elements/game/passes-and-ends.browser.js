import { expect } from '@open-wc/testing';
import { GAMES } from '../../support/games.js';
import { button, byClick, find, heard, mount, personsTurn, press, status, until, withMotion } from './support.js';

/** A practice round in which the person plays the transcript's last move. */
async function playLast(transcript, properties) {
  const game = await mount({ moves: transcript.slice(0, -2), mode: 'two-players', ...properties });
  await byClick(game, transcript.slice(-2));
  await until(() => game.state.transcript.startsWith(transcript));
  await game.updateComplete;
  return game;
}

describe('a pass', () => {
  it('does not end the game, and is told until the person’s next move', async () => {
    const game = await playLast(GAMES.A);
    expect(game.state).to.deep.include({ turn: 'white', legal: ['c3', 'g3', 'b4'], count: { black: 17, white: 3 } });
    expect(heard(game, 'pass')).to.deep.equal([{ side: 'black' }]);
    expect(status(game)).to.match(/Ruby .*pass/);
    await game.play('a1');
    expect(status(game)).to.match(/a1.*Ruby .*pass/);
    await game.play('c3');
    expect(status(game)).not.to.match(/pass/);
  });

  it('lets the computer move again with no input', async () => {
    const game = await mount({ edition: 'arcade', moves: GAMES.B });
    await personsTurn(game);
    expect(heard(game, 'move')[0]).to.include({ side: 'white', by: 'computer' });
    expect(game.state.turn).to.equal('black');
  });

  it('lets the person move again', async () => {
    const game = await playLast(GAMES.C, { mode: 'hard' });
    expect(game.state).to.deep.include({ turn: 'black', human: 'black', count: { black: 19, white: 1 } });
    expect(status(game)).to.match(/Computer .*pass/);
  });
});

describe('the end', () => {
  for (const [name, result, black, white] of [
    ['D', 'black', 13, 0],
    ['E', 'white', 0, 14],
    ['F', 'black', 33, 28],
  ]) {
    it(`of game ${name} comes at once with its counts, and says why the board is not full`, async () => {
      const game = await playLast(GAMES[name]);
      expect(game.state).to.deep.include({ result, turn: null, legal: [], count: { black, white } });
      expect(heard(game, 'pass')).to.deep.equal([]);
      expect(status(game)).to.include(black).and.include(white).and.include('Neither side can move');
    });
  }

  it('brings a card below the board, whose buttons wait before they can be pressed', () =>
    withMotion(async () => {
      const game = await mount({ moves: GAMES.D.slice(0, -2), mode: 'easy' });
      const firstSight = new Promise((resolve) => {
        new MutationObserver(() => find(game, '[part=end-card]') && resolve(button(game, 'Play again'))).observe(
          game.shadowRoot,
          { subtree: true, childList: true },
        );
      });
      await game.play('c5');
      expect(find(game, '[part=end-card]')).to.equal(null);
      expect(await firstSight).to.equal(undefined);
      const box = (selector) => find(game, selector).getBoundingClientRect();
      expect(box('[part=end-card]').top).to.be.at.least(box('reversi-board').bottom);
      await press(game, 'Play again');
      await until(() => game.state.result === null);
      expect(game.state.transcript).to.equal(GAMES.D.slice(0, -2));
    }));
});
