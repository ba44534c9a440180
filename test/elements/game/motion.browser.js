import { expect } from '@open-wc/testing';
import { GAMES } from '../../support/games.js';
import { byClick, cell, find, mount, textOf, until, withMotion } from './support.js';

const MIDDLE = { mode: 'two-players', moves: GAMES.G.slice(0, 48) };

const boardOf = (game) => find(game, 'reversi-board');
const animationsOf = (game) => boardOf(game).shadowRoot.getAnimations();
const pausedIn = (game) => animationsOf(game).filter(({ playState }) => playState === 'paused');

async function drawn(game) {
  await game.updateComplete;
  await boardOf(game).updateComplete;
  const cells = [...boardOf(game).shadowRoot.querySelectorAll('td')];
  return {
    pieces: cells.map((each) => each.querySelector('.stone .piece')?.classList[1]),
    counts: [...game.shadowRoot.querySelectorAll('.card b')].map((count) => Number(textOf(count))),
  };
}

/** Plays c7 and pauses its flips just after the start, however slow the machine. Resolves to how many it paused. */
async function pauseMidFlip(game) {
  await game.play('c7');
  await boardOf(game).updateComplete;
  return animationsOf(game).map((animation) => animation.pause()).length;
}

describe('while pieces are turning', () => {
  for (const help of ['undo', 'restart']) {
    it(`${help} leaves the right board and counts`, () =>
      withMotion(async () => {
        const game = await mount(MIDDLE);
        const before = await drawn(game);
        expect(await pauseMidFlip(game)).to.be.above(0);
        expect(await game[help]()).to.equal(true);
        expect(await drawn(game)).to.deep.equal(before);
        expect(pausedIn(game)).to.be.empty;
      }));
  }

  it('a click counts', () =>
    withMotion(async () => {
      const game = await mount(MIDDLE);
      expect(await pauseMidFlip(game)).to.be.above(0);
      const [square] = game.state.legal;
      await byClick(game, square);
      await until(() => cell(game, square).querySelector('.stone'));
      expect(pausedIn(game)).to.be.empty;
    }));
});

describe('under reduced motion', () => {
  it('pieces and counts change at once', async function () {
    if (!matchMedia('(prefers-reduced-motion: reduce)').matches) this.skip();
    const game = await mount(MIDDLE);
    expect(await pauseMidFlip(game)).to.equal(0);
    expect((await drawn(game)).counts).to.deep.equal(Object.values(game.state.count));
  });
});
