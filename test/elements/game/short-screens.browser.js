import { expect, fixture, html } from '@open-wc/testing';
import { registerPlugin } from '../../../src/plugins/registry.js';
import { MemoryStore } from '../../../src/storage/store.js';
import { storedWallet } from '../../../src/wallet/stored-wallet.js';
import { GAMES } from '../../support/games.js';
import { button, create, find, until } from './support.js';

const SIDEWAYS = [568, 320];
const SHORTEST = [320, 454];
const NARROW = [320, 568];

async function mountAt([width, height], properties) {
  const game = create({ coach: true, muted: false, homeHref: '#', guidebookHref: '#', ...properties });
  game.style = `width: ${width}px; height: ${height}px`;
  // The standalone site's Install, which a round of the Nook has no room for.
  if (!properties?.mode) game.innerHTML = '<button slot="actions" style="width: 44px; height: 44px"></button>';
  (await fixture(html`<div></div>`)).append(game);
  await game.ready;
  return game;
}

const boxOf = (game, selector) => find(game, selector).getBoundingClientRect();

function expectInSight(game, selector) {
  const [{ top, bottom }, frame] = [boxOf(game, selector), game.getBoundingClientRect()];
  expect([top >= frame.top, bottom <= frame.bottom], selector).to.deep.equal([true, true]);
}

describe('on a short screen', () => {
  before(() => registerPlugin('coach', () => ({ opponents: {}, screens: { review: {} }, release() {} })));

  for (const size of [SIDEWAYS, SHORTEST, NARROW]) {
    it(`the menu shows its gift, its gems and one row of tools at ${size.join('x')}`, async () => {
      let day = 1;
      const game = await mountAt(size, { wallet: storedWallet(new MemoryStore(), () => new Date(2026, 0, day)) });
      day++;
      await game.menu();
      await until(() => find(game, '.notice'));
      expectInSight(game, '.notice');
      expect(boxOf(game, '.tools').height).to.be.below(50);
      expect(boxOf(game, '.gems .piece').width).to.be.above(40);
    });

    it(`a round begins at its top, with the helps in sight, at ${size.join('x')}`, async () => {
      const game = await mountAt(size);
      find(game, '.scroller').scrollTop = 200;
      game.replaceChildren();
      await game.start('easy');
      for (const selector of ['.bar', 'reversi-board', '.helps']) expectInSight(game, selector);
    });

    it(`the Arcade’s header keeps to one row with a long link at ${size.join('x')}`, async () => {
      const game = await mountAt(size, { edition: 'arcade', messages: { guidebook: 'Anleitung (Englisch)' } });
      expect(boxOf(game, '.top').height).to.be.below(70);
      expectInSight(game, 'reversi-board');
    });
  }

  it('a round too tall for its box does not inherit the menu’s scroll', async () => {
    const game = await mountAt([320, 380]);
    find(game, '.scroller').scrollTop = 200;
    await game.start('easy');
    expect(find(game, '.scroller').scrollTop).to.equal(0);
  });

  for (const properties of [{ mode: 'easy' }, { edition: 'arcade' }]) {
    it(`the ${properties.edition ?? 'nook'}’s board takes four fifths of a phone on its side`, async () => {
      expect(boxOf(await mountAt(SIDEWAYS, properties), 'reversi-board').height).to.be.above(256);
    });
  }

  for (const size of [SIDEWAYS, NARROW]) {
    it(`the fullest end card is in sight at ${size.join('x')}`, async () => {
      const game = await mountAt(size, { mode: 'two-players', moves: GAMES.G.slice(0, -2) });
      const board = boxOf(game, 'reversi-board');
      await game.play(GAMES.G.slice(-2));
      await until(() => button(game, 'Review'));
      expect(find(game, '.end .answers').children).to.have.length(4);
      expectInSight(game, '.end');
      expect(boxOf(game, 'reversi-board').toJSON()).to.deep.equal(board.toJSON());
    });
  }
});
