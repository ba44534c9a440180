import { expect, fixtureSync, waitUntil } from '@open-wc/testing';
import { createReviewPage } from '../../../src/coach/review/review-page.js';
import { Position } from '../../../src/engine/index.js';
import { GAMES } from '../../support/games.js';

const until = (isSo) => waitUntil(isSo, undefined, { timeout: 20_000 });

/** Each legal move is a piece and a half worse than the one before it, so the first two are about as good. */
async function byOrder(position) {
  return Position.parse(position)
    .legalMoves()
    .map((move, index) => ({ move, score: 9 - 1.5 * index, exact: false }));
}

const agreeing = async (position, { move }) =>
  (await byOrder(position)).filter((each, index) => !index || each.move === move);

const firstReply = async (position) => Position.parse(position).legalMoves().slice(0, 1);

async function open(scoreMoves, request) {
  const [said, boards, writes, started] = [[], [], [], []];
  const states = [{ game: { moves: GAMES.A.match(/../g) }, human: 'white', ...request }];
  const show = async () => (screen.state = states.at(-1));
  const game = {
    edition: 'nook',
    hasScreen: () => false,
    setHeading() {},
    forgetSaid() {},
    isFocusMoving: () => false,
    write: (decide) => writes.push(decide),
    say: (text) => said.push(text),
    open: (name, state) => (name === 'board' ? boards.push(state) : show(states.push(state))),
    replace: (state) => show(states.splice(-1, 1, state)),
    back: () => show(states.pop()),
    start: (mode) => started.push(mode),
  };
  const screen = createReviewPage(game, { scoreMoves, searchDeeply: agreeing, bestLine: firstReply });
  Object.assign(screen, { state: states[0], context: { modeName: String } });
  fixtureSync('<div></div>').append(screen);
  await screen.updateComplete;
  const find = (selector) => screen.shadowRoot.querySelector(selector);
  async function press(name) {
    const buttons = [...screen.shadowRoot.querySelectorAll('button')];
    buttons.find((button) => (button.ariaLabel ?? button.textContent.trim()) === name).click();
    await screen.updateComplete;
  }
  async function choose(square) {
    find('reversi-board').dispatchEvent(new CustomEvent('reversi-select', { detail: { square, legal: true } }));
    await new Promise((resolve) => setTimeout(resolve));
  }
  const legal = () => Position.parse(find('reversi-board').position).legalMoves();
  return {
    screen,
    states,
    writes,
    said,
    boards,
    started,
    find,
    press,
    choose,
    legal,
    finished: () => until(() => !find('progress')),
  };
}

function gated() {
  let release;
  const gate = new Promise((resolve) => (release = resolve));
  return { release, scoreMoves: (position) => gate.then(() => byOrder(position)) };
}

describe('the review screen', () => {
  it('stops searching when it is removed, goes on when it is put back, and reports once', async () => {
    const signals = [];
    const scoreMoves = (position, { signal }) => {
      if (signals.push(signal) > 1) return byOrder(position);
      return new Promise((_, reject) => signal.addEventListener('abort', reject));
    };
    const { screen, said, writes, finished } = await open(scoreMoves);
    const parent = screen.parentNode;
    screen.remove();
    expect(signals.map(({ aborted }) => aborted)).to.eql([true]);
    parent.append(screen);
    await finished();
    parent.append(screen);
    await screen.updateComplete;
    await until(() => writes.length);
    expect(writes).to.have.length(1);
    expect(said.join('|')).to.match(/^Review finished\. Your accuracy \d+\.[^|]*$/);
  });

  it('says that the analysis failed, and still steps', async () => {
    const { said, find, press, finished } = await open(() => Promise.reject(new Error('Out of memory')));
    await finished();
    expect(said).to.eql([find('.found p').textContent]);
    expect(said[0]).to.match(/^The analysis failed/);
    await press('Step through');
    await press('Next move');
    expect(find('.verdict').textContent).to.match(/Computer played e6/);
  });

  it('keeps the file form where it is when the analysis ends', async () => {
    const { release, scoreMoves } = gated();
    const { find, finished } = await open(scoreMoves);
    const before = find('.form').offsetTop;
    release();
    await finished();
    expect(find('.points li')).to.exist;
    expect(find('.form').offsetTop).to.equal(before);
  });

  it('keeps the focused slider silent while the analysis arrives', async () => {
    const { release, scoreMoves } = gated();
    const { screen, said, find, press } = await open(scoreMoves);
    await press('Step through');
    const slider = find('[type=range]');
    slider.value = 2;
    slider.dispatchEvent(new Event('input'));
    await screen.updateComplete;
    const first = slider.getAttribute('aria-valuetext');
    release();
    await until(() => said.includes('Review finished.'));
    await screen.updateComplete;
    expect(slider.getAttribute('aria-valuetext')).to.equal(first);
  });

  it('grades a try by its score, and takes a wrong one back', async () => {
    const { said, find, press, choose, legal, finished } = await open(byOrder);
    await finished();
    await press('Learn from your mistakes');
    const [asked, [best, nearlyBest, worse]] = [find('reversi-board').position, legal()];
    await choose(worse);
    expect(said.at(-1)).to.equal(`Closer, but try again. ${worse} costs about 3 pieces.`);
    await choose(best);
    await until(() => find('reversi-board').position === asked);
    await choose(nearlyBest);
    expect(said.at(-1)).to.include(`Yes, ${nearlyBest} is good too.`);
    expect(find('h4').textContent.trim()).to.equal(`Yes, ${nearlyBest} is good too`);
  });

  it('offers another round once the turning points are done', async () => {
    const { started, states, find, press, finished } = await open(byOrder, { mode: 'rival', level: 7 });
    await finished();
    await press('Learn from your mistakes');
    while (states.length > 1) await press('Skip');
    expect(find('.actions .primary').textContent.trim()).to.equal('Play again');
    await press('Play again');
    expect(started).to.eql(['rival']);
  });

  it('opens Your own board at a move that is tried, with the opponent and the side', async () => {
    const { boards, states, press, choose, legal, finished } = await open(byOrder, { mode: 'rival', level: 7 });
    await finished();
    await press('Step through');
    await press('Next move');
    const [first] = legal();
    await choose(first);
    expect(boards).to.eql([{ game: states[0].game, path: ['e6', first], human: 'white', mode: 'rival', level: 7 }]);
    expect(states.map(({ page }) => page)).to.eql([undefined, { name: 'steps', number: 1 }]);
  });
});
