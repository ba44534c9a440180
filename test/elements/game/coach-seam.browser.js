import { expect } from '@open-wc/testing';
import { Position } from '../../../src/engine/position.js';
import { register } from '../../../src/plugins/registry.js';
import { GAMES } from '../../support/games.js';
import { button, find, mount, personsTurn, press, until } from './support.js';

const coach = {
  think: async (position) => Position.parse(position).legalMoves().at(-1),
  review: ({ text }) => Object.assign(document.createElement('output'), { textContent: text }),
  release() {},
};

const registerCoach = (given) => register((registry) => (registry.coach = given));

describe('the seam for a coach', () => {
  afterEach(() => registerCoach(undefined));

  it('adds a level, even after the game has loaded', async () => {
    const game = await mount({ coach: true });
    expect(button(game, 'Master')).to.equal(undefined);
    registerCoach(coach);
    await press(game, 'Master');
    await personsTurn(game);
    await game.play('d3');
    await personsTurn(game);
    expect(game.state).to.include({ mode: 'master', transcript: 'd3c5' });
  });

  it('adds a screen, but never during a round', async () => {
    registerCoach(coach);
    const game = await mount({ coach: true, mode: 'easy', moves: GAMES.D.slice(0, -2) });
    expect([await game.review(), await game.review('f5')]).to.deep.equal([false, false]);
    await game.play('c5');
    await press(game, 'Review');
    await until(() => find(game, 'output'));
    expect([game.state.screen, find(game, 'output').textContent]).to.deep.equal(['review', GAMES.D]);
    await press(game, 'Back');
    await until(() => game.state.screen === 'round');
  });

  it('leaves a tag without the attribute as it was', async () => {
    registerCoach(coach);
    const game = await mount();
    expect(button(game, 'Master')).to.equal(undefined);
    expect(await game.review('f5')).to.equal(false);
  });
});
