import { expect } from '@open-wc/testing';
import { LiveRegion } from '../../../src/elements/shared/live-region.js';
import { after, cell, mount, nameOf, squaresWith, update } from './support.js';

describe("the board's names", () => {
  it('begin with the square and tell every mark', async () => {
    const board = await mount({ position: after('f5d6'), lastMove: 'd6', hintSquare: 'c3' });
    expect(['a1', 'f5', 'd6', 'c5', 'c3'].map((square) => nameOf(board, square))).to.deep.equal([
      'a1, empty',
      'f5, Ruby',
      'd6, Sapphire, last move',
      'c5, legal, flips 1',
      'c3, legal, flips 1, hint',
    ]);
    expect(squaresWith(board, '.ring')).to.deep.equal(['d6']);
    expect(squaresWith(board, '.star')).to.deep.equal(['c3']);
    expect(squaresWith(board, '.dot')).not.to.include('c3');
  });

  it('follow the edition, and offer no move while waiting', async () => {
    const board = await mount({ edition: 'arcade', waiting: true });
    expect(['d4', 'e4', 'd3'].map((square) => nameOf(board, square))).to.deep.equal([
      'd4, White',
      'e4, Black',
      'd3, empty',
    ]);
  });

  it("take a host's messages, as text", async () => {
    const board = await mount({ messages: { ruby: '<b>Red</b>' }, interactive: false });
    expect(cell(board, 'e4').textContent.trim()).to.equal('e4, <b>Red</b>');
  });

  it('come with one description of the keys, only where keys work', async () => {
    const board = await mount();
    const described = () =>
      Array.from(board.shadowRoot.querySelectorAll('[aria-describedby=keys]'), (at) => at.id || at.role);
    expect(board.shadowRoot.getElementById('keys').textContent).to.contain('Question mark');
    expect(described()).to.deep.equal(['a1']);
    cell(board, 'b1').focus();
    await board.updateComplete;
    expect(described()).to.deep.equal(['grid']);
    await update(board, { interactive: false });
    expect(described()).to.deep.equal([]);
  });

  for (const interactive of [true, false]) {
    it(`pass axe as ${interactive ? 'a grid' : 'a diagram'}`, async () => {
      await expect(await mount({ interactive, lastMove: 'd4', hintSquare: 'd3' })).to.be.accessible();
    });
  }
});

describe('a live region', () => {
  const texts = (region) => Array.from(region.element.children, (message) => message.textContent);
  const sayAlone = async (region, text) => region.say(text);

  it('joins messages that come in one instant', () => {
    const region = new LiveRegion();
    for (const message of ['Step 2.', 'Solved!']) region.say(message);
    expect(texts(region)).to.deep.equal(['Step 2. Solved!']);
  });

  it('never lets a message equal the one before', async () => {
    const region = new LiveRegion();
    for (let times = 0; times < 3; times++) await sayAlone(region, 'Pass');
    expect(texts(region)).to.deep.equal(['Pass', 'Pass\u00a0', 'Pass']);
  });

  it('keeps the latest messages, in order and as text', async () => {
    const region = new LiveRegion();
    const messages = Array.from({ length: 50 }, (_, index) => `<i>${index}`);
    for (const message of messages) await sayAlone(region, message);
    expect(texts(region)).to.deep.equal(messages.slice(-3));
  });
});
