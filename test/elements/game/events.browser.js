import { expect } from '@open-wc/testing';
import { GAMES } from '../../support/games.js';
import { byClick, click, find, heard, mount, press, until } from './support.js';

describe('the game’s events and snapshots', () => {
  it('tell a round from the menu to its result and back', async () => {
    const game = await mount();
    const recordsAtEnd = [];
    game.addEventListener('reversi-end', () => recordsAtEnd.push(game.records['two-players']));
    await game.start('two-players');
    for (const square of GAMES.D.match(/../g)) await game.play(square);
    await game.undo();

    const [{ roundId, roundSeed }] = heard(game, 'start');
    const round = { roundId, roundSeed, mode: 'two-players', human: null };
    const ending = { result: 'black', count: { black: 13, white: 0 }, prize: 0, practice: false, transcript: GAMES.D };
    expect([...game.heard.slice(0, 4), ...game.heard.slice(-2)]).to.deep.equal([
      ['screen', { screen: 'menu' }],
      ['screen', { screen: 'round' }],
      ['start', { ...round, resumed: false, restarted: false, practice: false }],
      ['move', { side: 'black', square: 'e6', flipped: ['e5'], by: 'human', roundId }],
      ['end', { ...round, ...ending }],
      ['undo', { roundId, transcript: GAMES.D.slice(0, -2), retracted: true }],
    ]);
    expect(recordsAtEnd).to.deep.equal([{ black: 1, drawn: 0, white: 0 }]);
    expect(game.records['two-players'].black).to.equal(0);
  });

  it('give snapshots that a host cannot change the game through', async () => {
    const game = await mount({ mode: 'easy' });
    game.state.legal.pop();
    game.records.easy.won = 9;
    expect(game.records.easy.won).to.equal(0);
    expect(game.state).to.deep.equal({
      screen: 'round',
      mode: 'easy',
      position: `${'-'.repeat(27)}OX------XO${'-'.repeat(27)} X`,
      transcript: '',
      turn: 'black',
      human: 'black',
      legal: ['d3', 'c4', 'f5', 'e6'],
      count: { black: 2, white: 2 },
      hint: null,
      result: null,
      link: null,
    });
  });

  it('keep the inner elements’ own events inside', async () => {
    const game = await mount();
    const outside = [];
    for (const type of ['reversi-mode', 'reversi-select', 'reversi-move']) {
      game.parentElement.addEventListener(type, () => outside.push(type), { capture: true });
    }
    await press(game, 'Two players');
    await until(() => find(game, 'reversi-board')?.hasUpdated);
    await byClick(game, 'd3');
    await until(() => game.state.transcript);
    expect(outside).to.deep.equal(['reversi-move']);
  });

  it('let a router take over the house', async () => {
    const game = await mount({ homeHref: '#home' });
    game.addEventListener('reversi-home', (event) => event.preventDefault(), { once: true });
    await click(find(game, 'a'));
    expect(location.hash).to.equal('');
    await click(find(game, 'a'));
    await until(() => location.hash === '#home');
    expect(heard(game, 'home')).to.have.length(2);
  });
});
