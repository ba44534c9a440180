import { expect, waitUntil } from '@open-wc/testing';
import { emulateMedia } from '@web/test-runner-commands';
import { flipAnimationMs } from '../../../src/elements/board/motion.js';
import { GAMES } from '../../support/games.js';
import { after, cell, drawn, mount, nameOf, update } from './support.js';

const ROW = `${'-OOOOOOX'.padEnd(62, '-')}OX X`;
const ROW_TAKEN = `${'XXXXXXXX'.padEnd(62, '-')}OX X`;

const animations = (board) => board.shadowRoot.getAnimations();
const settled = (board) => waitUntil(() => animations(board).length === 0, 'still moving', { timeout: 20_000 });

describe("the board's motion", () => {
  it('ripples outward from the placement, and the dots follow', async () => {
    const board = await mount({ position: ROW });
    await update(board, { position: ROW_TAKEN, lastMove: 'a1' });
    const timing = (square, selector) =>
      cell(board, square).querySelector(selector).getAnimations()[0].effect.getTiming();
    expect(['a1', 'b1', 'c1', 'g1'].map((square) => timing(square, '.stone').delay)).to.deep.equal([0, 120, 175, 395]);
    expect(timing('a1', '.ring').delay).to.equal(160);
    expect(timing('f8', '.dot').delay).to.equal(675);
    expect(flipAnimationMs('a1', ['b1', 'g1'])).to.equal(675);
  });

  it('names the new position at once, and counts the pieces as they turn', async () => {
    const board = await mount({ position: ROW });
    const counts = [];
    await update(board, { onCountDrawn: ({ black, white }) => counts.push(`${black}-${white}`), position: ROW_TAKEN });
    expect(nameOf(board, 'g1')).to.equal('g1, Ruby');
    expect(drawn(board).slice(0, 8)).to.equal('XOOOOOOX');
    await settled(board);
    await waitUntil(() => counts.at(-1) === '9-1');
    expect(counts[0]).to.equal('3-7');
    expect(counts).to.deep.equal([...new Set(counts)].sort());
    expect(drawn(board)).to.equal(ROW_TAKEN.slice(0, 64));
  });

  it('snaps to any other position in the middle of a flip', async () => {
    const board = await mount({ position: ROW });
    await update(board, { position: ROW_TAKEN });
    let shown;
    await update(board, { onCountDrawn: (count) => (shown = count), position: ROW });
    expect(animations(board)).to.have.length(0);
    expect(drawn(board)).to.equal(ROW.slice(0, 64));
    expect(shown).to.deep.equal({ black: 2, white: 7 });
  });

  it('animates every move of a game played faster than it can show, and ends right', async () => {
    const board = await mount();
    for (let length = 2; length <= GAMES.B.length; length += 2) {
      await update(board, { position: after(GAMES.B.slice(0, length)) });
      const placed = cell(board, GAMES.B.slice(length - 2, length)).querySelector('.stone');
      expect(placed.getAnimations()).to.have.length(1);
    }
    await waitUntil(() => drawn(board) === after(GAMES.B).slice(0, 64), 'wrong pieces', { timeout: 20_000 });
    await settled(board);
  });

  it('does not animate its first position', async () => {
    const host = (await mount()).parentElement;
    const board = Object.assign(document.createElement('reversi-board'), { position: after('f5') });
    await host.appendChild(board).updateComplete;
    expect(animations(board)).to.have.length(0);
  });

  it('ends right when moved in the middle of a flip', async () => {
    const board = await mount();
    await update(board, { position: after('f5') });
    await board.parentElement.appendChild(board).updateComplete;
    await waitUntil(() => drawn(board) === after('f5').slice(0, 64), 'wrong pieces', { timeout: 20_000 });
  });

  it('changes at once under reduced motion', async function () {
    // The test runner cannot emulate media in Firefox.
    if (navigator.userAgent.includes('Firefox')) this.skip();
    await emulateMedia({ reducedMotion: 'reduce' });
    try {
      const board = await mount();
      await update(board, { position: after('f5'), lastMove: 'f5', hintSquare: 'd6' });
      expect(animations(board)).to.have.length(0);
      expect(drawn(board)).to.equal(after('f5').slice(0, 64));
      expect(flipAnimationMs('f5', ['e5'])).to.equal(0);
    } finally {
      await emulateMedia({ reducedMotion: 'no-preference' });
    }
  });
});
