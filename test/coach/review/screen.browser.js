import { expect, fixtureSync, waitUntil } from '@open-wc/testing';
import { reviewScreen } from '../../../src/coach/review/index.js';
import { GAMES } from '../../support/games.js';
import { analyser } from './analysers.js';

const until = (isSo) => waitUntil(isSo, undefined, { timeout: 20_000 });

async function open(analyse) {
  const said = [];
  const game = { edition: 'nook', say: (text) => said.push(text) };
  const screen = reviewScreen(analyse).createPage(game, { text: GAMES.D, human: 'white' });
  fixtureSync('<div></div>').append(screen);
  await screen.updateComplete;
  return { screen, said, find: (selector) => screen.shadowRoot.querySelector(selector) };
}

describe('the review screen', () => {
  it('stops searching when it is removed, and goes on when it is put back', async () => {
    const signals = [];
    const { screen, said } = await open((position, { signal }) => {
      if (signals.push(signal) > 1) return analyser(0)(position);
      return new Promise((_, reject) => signal.addEventListener('abort', reject));
    });
    const parent = screen.parentNode;
    screen.remove();
    expect(signals.map(({ aborted }) => aborted)).to.eql([true]);
    parent.append(screen);
    await until(() => said.length);
    expect(said.join('|')).to.match(/^Review finished\.[^|]*$/);
  });

  it('says that the analysis failed, and still steps', async () => {
    const { screen, said, find } = await open(() => Promise.reject(new Error('Out of memory')));
    await until(() => !find('progress'));
    expect(said).to.eql([find('.points p').textContent]);
    expect(said[0]).to.match(/^The analysis failed/);
    find('[aria-label="Previous move"]').click();
    await screen.updateComplete;
    expect(find('.verdict').textContent).to.match(/You played f5/);
    expect(screen.shadowRoot.textContent + said).not.to.match(/Analysing/);
  });

  it('keeps the focused slider silent while the analysis arrives', async () => {
    let release;
    const gate = new Promise((resolve) => (release = resolve));
    const { screen, find } = await open((position) => gate.then(() => analyser(0)(position)));
    const slider = find('[type=range]');
    screen.focus();
    slider.dispatchEvent(new Event('input'));
    await screen.updateComplete;
    const first = slider.getAttribute('aria-valuetext');
    release();
    await until(() => !find('progress'));
    expect(slider.getAttribute('aria-valuetext')).to.equal(first);
  });
});
