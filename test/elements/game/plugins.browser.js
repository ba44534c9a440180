import { expect } from '@open-wc/testing';
import { Position } from '../../../src/engine/position.js';
import { registerPlugin } from '../../../src/plugins/registry.js';
import { globalSingleton } from '../../../src/runtime/global-singleton.js';
import { getPluginEntry } from '../../../src/storage/queries.js';
import { GAMES } from '../../support/games.js';
import { button, find, heard, mount, personsTurn, playOut, press, status, textOf, until } from './support.js';

const lastLegal = async ({ position }) => Position.parse(position).legalMoves().at(-1);
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

const registerCoach = ({ move = lastLegal } = {}) =>
  registerPlugin('coach', () => ({
    modes: { master: { editions: ['nook', 'arcade'], player: { move } } },
    screens: { review: async () => element('output') },
  }));

/** A plugin with a mode, a screen, a menu entry, a stored entry and a text. */
const registerNotes = (load = async () => undefined) =>
  registerPlugin('notes', () => ({
    texts: { stubborn: 'Stubborn' },
    modes: { stubborn: { editions: ['nook'], prize: { win: 7, draw: 1 }, player: { move: lastLegal } } },
    screens: { notes: (api) => load().then(() => element('output', { api })) },
    menu: ({ save }) => [
      { title: 'Notes', note: getPluginEntry(save, 'note') ?? 'None', icon: 'M4 4h16', opens: { name: 'notes' } },
    ],
    onResult: ({ mode }) => [{ id: 'note', value: `Finished ${mode}` }],
  }));

/** Resolves once the tag has stopped waiting for the coach. */
const mountWithoutCoach = (properties) => mount({ coach: true, mode: 'master', ...properties });

describe('plugins', () => {
  afterEach(() => globalSingleton('plugins', () => new Map()).clear());

  for (const edition of ['nook', 'arcade']) {
    it(`add a level to the ${edition}, whose first screen waits for the coach`, async () => {
      const mounting = mount({ coach: true, edition });
      await until(() => document.querySelector('reversi-game')?.hasUpdated);
      expect(document.querySelector('reversi-game').screens).to.deep.equal([]);
      registerCoach();
      const game = await mounting;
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
    expect([game.state.screen, find(game, 'output').state.game.moves.join('')]).to.deep.equal(['review', GAMES.D]);
    await game.back();
    expect(game.state.screen).to.equal('round');
  });

  it('work side by side, each with its modes, screens, menu entries, stored entries and texts', async () => {
    registerCoach();
    registerNotes();
    const game = await mount({ coach: true, prizes: { stubborn: { win: 9 } } });
    expect(textOf(button(game, 'Stubborn'))).to.include('pays 9');
    expect(button(game, 'Master')).to.exist;
    await press(game, 'Stubborn');
    await until(() => game.state.mode === 'stubborn');
    await playOut(game, (_, square) => game.play(square));
    await game.menu();
    const { won, drawn, lost } = game.records.stubborn;
    expect([won + drawn + lost, textOf(button(game, 'Notes'))]).to.deep.equal([1, 'Notes , Finished stubborn']);

    button(game, 'Notes').click();
    await until(() => find(game, 'output'));
    const page = find(game, 'output');
    await page.api.open('notes', { page: 2 });
    await page.api.write(() => ({ entries: [{ id: 'note', value: 'Read' }] }));
    expect([game.state.screen, page.state, page.isConnected]).to.deep.equal(['notes', { page: 2 }, true]);
    await game.back();
    await game.back();
    expect([textOf(button(game, 'Notes')), heard(game, 'error')]).to.deep.equal(['Notes , Read', []]);
  });

  it('show that a screen is loading, say so if it fails, and load it when asked again', async () => {
    let fail;
    const loads = [() => new Promise((_, reject) => (fail = reject)), async () => undefined];
    registerNotes(() => loads.shift()());
    const game = await mount();
    await press(game, 'Notes');
    await until(() => find(game, '.loading'));
    fail(new Error('notes.js did not load'));
    await until(() => textOf(find(game, '.loading')).includes('did not load'));
    expect(heard(game, 'error')).to.deep.equal([{ code: 'load-failed', message: 'notes.js did not load' }]);
    button(game, 'Try again').click();
    await until(() => find(game, 'output'));
  });

  it('work unasked only while no round is in play and the tab is visible', async () => {
    const signals = [];
    const running = () => signals.filter(({ aborted }) => !aborted).length;
    registerPlugin('notes', () => ({ onIdle: async ({ signal }) => void signals.push(signal) }));
    const game = await mount({ mode: 'two-players' });
    for (const square of GAMES.D.slice(0, -2).match(/../g)) await game.play(square);
    expect(signals).to.eql([]);
    await game.play('c5');
    expect(running()).to.equal(1);
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    delete document.hidden;
    expect(running()).to.equal(0);
    document.dispatchEvent(new Event('visibilitychange'));
    expect(running()).to.equal(1);
    await game.undo();
    expect(running()).to.equal(0);
    await game.menu();
    game.remove();
    await until(() => !running());
  });

  it('leave a tag without the attribute as it was', async () => {
    registerCoach();
    const game = await mount();
    expect(button(game, 'Master')).to.equal(undefined);
    expect(await game.review('f5')).to.equal(false);
  });

  it('tell the player when Master has not loaded, and begin its round when it does', async () => {
    const game = await mountWithoutCoach();
    expect(textOf(find(game, '.hero'))).to.include('Master has not loaded');
    registerCoach();
    await until(() => game.state.mode === 'master');
    await game.updateComplete;
    expect(status(game)).not.to.include('loaded');
  });

  it('keep the round that the Arcade began while the coach was late', async () => {
    const game = await mountWithoutCoach({ edition: 'arcade' });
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
