import { aTimeout, expect } from '@open-wc/testing';
import { GAMES } from '../../support/games.js';
import { button, byClick, mount, press, until } from './support.js';

describe('the Nook’s sound', () => {
  const { start } = OscillatorNode.prototype;
  let pitches;
  beforeEach(() => {
    pitches = [];
    OscillatorNode.prototype.start = function (at) {
      pitches.push(this.frequency.value);
      start.call(this, at);
    };
  });
  afterEach(() => (OscillatorNode.prototype.start = start));

  async function soundOf(game, square) {
    const { length } = game.state.transcript;
    await byClick(game, square);
    await until(() => game.state.transcript.length > length);
    await aTimeout(0);
    return pitches.splice(0);
  }

  // First, since a page starts audio once.
  it('is silent until the first interaction', async () => {
    const game = await mount({ mode: 'two-players', muted: false });
    await game.play('d3');
    await aTimeout(0);
    expect(pitches).to.deep.equal([]);
    expect(await soundOf(game, 'c3')).not.to.be.empty;
  });

  it('differs for a move, a pass, a win and a loss', async () => {
    const sounds = new Set();
    for (const transcript of ['f5d6', GAMES.C, GAMES.D, GAMES.G]) {
      const game = await mount({ mode: 'easy', moves: transcript.slice(0, -2), muted: false, replyDelay: 60_000 });
      sounds.add(String((await soundOf(game, transcript.slice(-2))).slice(-2)));
      game.remove();
    }
    expect([...sounds]).to.have.length(4, [...sounds].join(' / '));
  });

  it('stays off, for the next tag too, once toggled', async () => {
    const game = await mount({ mode: 'two-players', muted: false });
    await press(game, 'Sound');
    expect(await soundOf(game, 'd3')).to.deep.equal([]);
    game.remove();
    const next = await mount({ mode: 'two-players', muted: false });
    await until(() => button(next, 'Sound').ariaPressed === 'false');
    await press(next, 'Sound');
    expect(await soundOf(next, 'd3')).not.to.be.empty;
  });

  for (const properties of [{ mode: 'two-players' }, { edition: 'arcade', muted: false }]) {
    it(`and its toggle are absent ${properties.edition ? 'in the Arcade' : 'when muted'}`, async () => {
      const game = await mount(properties);
      expect(await soundOf(game, 'd3')).to.deep.equal([]);
      expect(button(game, 'Sound')).to.equal(undefined);
    });
  }
});
