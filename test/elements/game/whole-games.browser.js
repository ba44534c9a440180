import { expect } from '@open-wc/testing';
import { emulateMedia, sendKeys } from '@web/test-runner-commands';
import { replay } from '../../../src/engine/replay.js';
import { watch } from '../../opponents/watch.js';
import { button, byClick, byKeys, cell, heard, mount, playOut, press, until } from './support.js';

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

/** Drawing the flips is most of a game's cost, so only one game does. Firefox cannot be told. */
const setMotion = (isOn) =>
  navigator.userAgent.includes('Firefox')
    ? undefined
    : emulateMedia({ reducedMotion: isOn ? 'no-preference' : 'reduce' });

describe('a whole game', function () {
  this.timeout(120_000);
  let watched;
  beforeEach(() => (watched = watch(window)));
  afterEach(() => watched.restore());

  after(() => setMotion(true));

  for (const [edition, mode, name] of MODES) {
    for (const [input, choose, place] of [
      ['clicks', press, byClick],
      ['keys', chooseByKeys, byKeys],
    ]) {
      it(`of ${mode} is played by ${input}`, async () => {
        await setMotion(mode === 'hard' && input === 'clicks');
        const game = await mount({ edition });
        await choose(game, name);
        await until(() => game.state.mode === mode);
        await game.ready;
        if (place === byKeys) cell(game, 'a1').focus();
        await playOut(game, place);

        const { transcript, count, result, position } = game.state;
        const steps = replay(transcript);
        expect(position)
          .to.equal(String(steps.at(-1).after))
          .and.to.match(/ -$/);
        expect(
          heard(game, 'move')
            .map(({ square }) => square)
            .join(''),
        ).to.equal(transcript);
        expect(heard(game, 'pass').map(({ side }) => side)).to.deep.equal(steps.flatMap(({ passed }) => passed ?? []));
        expect(heard(game, 'end')).to.have.length(1);
        expect(heard(game, 'end')[0]).to.deep.include({ mode, result, count, transcript, practice: false });
        const replies = heard(game, 'move').filter(({ by }) => by === 'computer').length;
        expect(replies).to.equal(mode === 'two-players' ? 0 : steps.filter(({ side }) => side === 'white').length);
        expect(watched.workers.reduce((sum, { answers }) => sum + answers, 0)).to.equal(replies);
      });
    }
  }
});
