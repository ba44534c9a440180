import { expect, fixture, html } from '@open-wc/testing';
import { ReversiGame } from '../../../src/classes.js';
import { create, find, heard, mount, personsTurn, playOut } from './support.js';

const BAD = [
  ['edition', 'deluxe', 'nook or arcade'],
  ['mode', 'brutal', 'easy, medium, hard, two-players'],
  ['mode', 'casual', 'easy, medium, hard, two-players'],
  ['mode', 'master', 'easy, medium, hard, two-players'],
  ['moves', 'f5f5', 'legal moves'],
  ['moves', 'z9', 'legal moves'],
  ['seed', 'lucky', 'whole number'],
  ['seed', '1.5', 'whole number'],
  ['reply-delay', '-1', '0 to 60000'],
  ['reply-delay', 'soon', '0 to 60000'],
  ['home-href', 'javascript:alert(1)', 'https:'],
  ['wallet', 'some text', 'property'],
  ['messages', 'some text', 'property'],
];

describe('the game’s attributes', () => {
  const { warn } = console;
  before(() => (console.warn = () => {}));
  after(() => (console.warn = warn));

  for (const [name, value, allowed] of BAD) {
    it(`refuse ${name}="${value}" once, by name, and the game stays playable`, async () => {
      const game = await mount();
      game.setAttribute(name, value);
      expect(await game.start('easy')).to.equal(true);
      expect(await game.play('d3')).to.equal(true);
      const errors = heard(game, 'error');
      expect(errors.map(({ code }) => code)).to.deep.equal(['bad-attribute']);
      expect(errors[0].message).to.include(name).and.include(value).and.include(allowed);
    });
  }

  it('are matched by methods that refuse a bad argument', async () => {
    const game = await mount({ mode: 'easy' });
    expect([await game.start('casual'), await game.play('z9'), await game.play()]).to.deep.equal([false, false, false]);
    expect(heard(game, 'error').map(({ code }) => code)).to.deep.equal(Array(3).fill('bad-argument'));
    expect(heard(game, 'error')[1].message).to.include('z9').and.include('a1 to h8');
  });

  it('coerce as properties', () => {
    const game = Object.assign(new ReversiGame(), { seed: '11', replyDelay: '0', muted: '', storageKey: 7 });
    expect([game.seed, game.replyDelay, game.muted, game.storageKey]).to.deep.equal([11, 0, true, '7']);
    for (const absent of [undefined, null, '']) {
      Object.assign(game, { seed: absent, mode: absent, wallet: absent, homeHref: absent });
      expect([game.seed, game.mode, game.wallet, game.homeHref]).to.deep.equal(Array(4).fill(undefined));
    }
    expect(Object.assign(game, { muted: null }).muted).to.equal(false);
  });

  it('take effect when set before the tag is defined', async () => {
    const game = await fixture(html`<late-game></late-game>`);
    Object.assign(game, { edition: 'arcade', mode: 'thoughtful', seed: '3' });
    customElements.define('late-game', class extends ReversiGame {});
    await game.ready;
    expect([game.state.mode, game.seed]).to.deep.equal(['thoughtful', 3]);
  });

  it('never reset a round when set to the value they have', async () => {
    const game = await mount({ edition: 'arcade', mode: 'casual', moves: 'f5d6' });
    await game.play('c3');
    await personsTurn(game);
    const { state } = game;
    for (const name of ['edition', 'mode', 'moves', 'seed']) game.setAttribute(name, game[name]);
    await game.ready;
    expect(game.state).to.deep.equal(state);
    expect(heard(game, 'start')).to.have.length(1);
  });

  it('start a mode when `mode` changes, and show the menu when it goes', async () => {
    const game = await mount({ mode: 'two-players' });
    await game.play('d3');
    const after = async (mode) => (await Object.assign(game, { mode }).ready, game.state);
    expect(await after('easy')).to.include({ mode: 'easy', transcript: '' });
    expect(await after('two-players')).to.include({ mode: 'two-players', transcript: 'd3' });
    expect(await after(null)).to.include({ screen: 'menu', mode: null, turn: null });
    expect(heard(game, 'start').map(({ resumed }) => resumed)).to.deep.equal([false, false, true]);
  });

  it('start a mode that is set while the saves are still loading', async () => {
    const game = (await fixture(html`<div></div>`)).appendChild(create());
    await game.updateComplete;
    await Object.assign(game, { mode: 'hard' }).ready;
    expect(game.state).to.include({ screen: 'round', mode: 'hard' });
  });

  for (const change of [{ edition: 'arcade', mode: null }, { moves: 'f5' }, { storageKey: 'elsewhere' }]) {
    it(`leave the round saved when ${Object.keys(change)[0]} changes`, async () => {
      const game = await mount({ mode: 'two-players' });
      await game.play('d3');
      const before = Object.fromEntries(Object.keys(change).map((name) => [name, game[name]]));
      await Object.assign(game, change).ready;
      expect(game.state.transcript).to.equal(change.moves ?? '');
      await Object.assign(game, before).ready;
      expect(game.state.transcript).to.equal('d3');
    });
  }

  it('repeat a game under one seed, and not under another', async () => {
    const transcripts = [];
    for (const seed of [7, 7, 8]) {
      const game = await mount({ mode: 'easy', seed });
      // Drawing would be most of the cost.
      game.hidden = true;
      await playOut(game, (_, square) => game.play(square));
      transcripts.push(game.state.transcript);
    }
    expect(transcripts[0]).to.equal(transcripts[1]).and.not.to.equal(transcripts[2]);
  });

  it('hide each link until it has an address', async () => {
    for (const [edition, property] of [
      ['nook', 'homeHref'],
      ['arcade', 'guidebookHref'],
    ]) {
      const game = await mount({ edition });
      expect(find(game, 'a')).to.equal(null);
      await Object.assign(game, { [property]: '/there' }).ready;
      expect(find(game, 'a').pathname).to.equal('/there');
    }
  });
});
