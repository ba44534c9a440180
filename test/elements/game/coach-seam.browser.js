import { expect } from '@open-wc/testing';
import { Position } from '../../../src/engine/position.js';
import { registerPlugin } from '../../../src/plugins/registry.js';
import { sharedValue } from '../../../src/runtime/shared.js';
import { GAMES } from '../../support/games.js';
import { button, find, heard, mount, personsTurn, press, status, textOf, until } from './support.js';

const lastLegal = async ({ position }) => Position.parse(position).legalMoves().at(-1);
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

const coachWith = ({ move = lastLegal, screens } = {}) => ({
  opponents: { master: { move } },
  screens: { review: { createPage: (_, { text }) => element('output', { textContent: text }) }, ...screens },
  release() {},
});

const registerCoach = (options) => registerPlugin('coach', () => coachWith(options));

/** A tag whose wait for the coach has run out. */
async function mountWithoutPatience(properties) {
  const { setTimeout } = window;
  // The store's limit is as long, but its callback has a name.
  window.setTimeout = (run, ms) => setTimeout(run, ms === 2000 && !run.name ? 0 : ms);
  return mount({ coach: true, mode: 'master', ...properties }).finally(() => (window.setTimeout = setTimeout));
}

describe('the seams for a coach', () => {
  afterEach(() => sharedValue('plugins', () => new Map()).clear());

  for (const edition of ['nook', 'arcade']) {
    it(`add a level to the ${edition} after it has loaded, and move nothing`, async () => {
      const game = await mount({ coach: true, edition });
      const box = (name) => JSON.stringify(button(game, name).getBoundingClientRect());
      const others = edition === 'nook' ? ['Easy', 'Two players'] : ['Casual', 'New game'];
      const before = others.map(box);
      expect(button(game, 'Master')?.checkVisibility({ visibilityProperty: true }) ?? false).to.equal(false);
      registerCoach();
      await game.ready;
      expect(others.map(box)).to.deep.equal(before);
      await press(game, 'Master');
      await until(() => game.state.mode === 'master');
      await game.play('d3');
      await personsTurn(game);
      expect(game.state.transcript).to.equal('d3c5');
    });
  }

  it('add a screen, but never during a round', async () => {
    registerCoach();
    const game = await mount({ coach: true, mode: 'easy', moves: GAMES.D.slice(0, -2) });
    expect([await game.review(), await game.review('f5')]).to.deep.equal([false, false]);
    await game.play('c5');
    await press(game, 'Review');
    await until(() => find(game, 'output'));
    expect([game.state.screen, find(game, 'output').textContent]).to.deep.equal(['review', GAMES.D]);
    await game.back();
    expect(game.state.screen).to.equal('round');
  });

  it('add a screen with a row in the menu', async () => {
    const notes = {
      createPage: () => element('output', { textContent: 'My notes' }),
      menuRow: () => ({ title: 'Notes', note: '3 kept', tile: 'M4 4h16' }),
    };
    registerCoach({ screens: { games: notes } });
    const game = await mount({ coach: true });
    await press(game, 'Notes');
    await until(() => find(game, 'output'));
    expect(game.state.screen).to.equal('games');
    await game.back();
    expect(game.state.screen).to.equal('menu');
  });

  it('leave a tag without the attribute as it was', async () => {
    registerCoach();
    const game = await mount();
    expect(button(game, 'Master')).to.equal(undefined);
    expect(await game.review('f5')).to.equal(false);
  });

  it('tell the player when Master has not loaded, and begin its round when it does', async () => {
    const game = await mountWithoutPatience();
    expect(textOf(find(game, '.hero'))).to.include('Master has not loaded');
    registerCoach();
    await until(() => game.state.mode === 'master');
    await game.updateComplete;
    expect(status(game)).not.to.include('loaded');
  });

  it('keep the round that the Arcade began while the coach was late', async () => {
    const game = await mountWithoutPatience({ edition: 'arcade' });
    expect(status(game)).to.include('Master has not loaded');
    await game.play('d3');
    await personsTurn(game);
    const { transcript } = game.state;
    registerCoach();
    await until(() => status(game).includes('Master has loaded'));
    expect(game.state).to.include({ mode: 'casual', transcript });
  });

  it('say when Master fails, play nothing in its place, and ask it again', async () => {
    const answers = [() => Promise.reject(new Error('crashed')), lastLegal];
    registerCoach({ move: (turn) => answers.shift()(turn) });
    const game = await mount({ coach: true, mode: 'master' });
    await game.play('d3');
    await until(() => status(game).includes('Master could not move'));
    expect([game.state.transcript, heard(game, 'error')[0].code]).to.deep.equal(['d3', 'opponent-failed']);
    await press(game, 'Ask again');
    await until(() => game.state.transcript === 'd3c5');
  });
});
