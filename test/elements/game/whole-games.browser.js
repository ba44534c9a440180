import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { replayTranscript } from '../../../src/engine/replay.js';
import { watch } from '../../opponents/watch.js';
import { button, byClick, byKeys, cell, heard, mount, playOut, playTurn, press, until, withMotion } from './support.js';

const MODES = [
  ['nook', 'easy', 'Easy'],
  ['nook', 'medium', 'Medium'],
  ['nook', 'hard', 'Hard'],
  ['nook', 'two-players', 'Two players'],
  ['arcade', 'casual', 'Casual'],
  ['arcade', 'thoughtful', 'Thoughtful'],
];

async function chooseByKeys(game, name) {
  button(game, name).focus();
  await sendKeys({ press: 'Enter' });
}

async function begin([edition, mode, name], choose) {
  const game = await mount({ edition });
  await choose(game, name);
  await until(() => game.state.mode === mode);
  await game.ready;
  return game;
}

describe('a whole game', function () {
  this.timeout(120_000);
  let watched;
  beforeEach(() => (watched = watch(window)));
  afterEach(() => watched.restore());

  function expectToldInFull(game) {
    const { mode, transcript, count, result, position } = game.state;
    const steps = replayTranscript(transcript);
    const moves = heard(game, 'move');
    expect(position).to.equal(String(steps.at(-1).after));
    expect(position).to.match(/ -$/);
    expect(moves.map(({ square }) => square).join('')).to.equal(transcript);
    expect(heard(game, 'pass').map(({ side }) => side)).to.deep.equal(steps.flatMap(({ passed }) => passed ?? []));
    expect(heard(game, 'end')).to.have.length(1);
    expect(heard(game, 'end')[0]).to.deep.include({ mode, result, count, transcript, practice: false });
    const replies = moves.filter(({ by }) => by === 'computer').length;
    expect(replies).to.equal(mode === 'two-players' ? 0 : steps.filter(({ side }) => side === 'white').length);
    expect(watched.workers.reduce((sum, { answers }) => sum + answers, 0)).to.equal(replies);
  }

  // Drawing is most of a game's cost, so only this one is drawn to its end. by-ear.e2e.js plays whole games by keys.
  it('is played by clicks, with every flip drawn', () =>
    withMotion(async () => {
      const game = await begin(MODES[2], press);
      await playOut(game, byClick);
      expectToldInFull(game);
    }));

  for (const choice of MODES) {
    it(`of ${choice[1]} is chosen and begun by clicks or by keys, and told to its end`, async () => {
      const typed = await begin(choice, chooseByKeys);
      cell(typed, 'a1').focus();
      await playTurn(typed, byKeys);
      typed.remove();
      watched.workers.length = 0;

      const game = await begin(choice, press);
      await playTurn(game, byClick);
      game.hidden = true;
      await playOut(game, (_, square) => game.play(square));
      expectToldInFull(game);
    });
  }
});
