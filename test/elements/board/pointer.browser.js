import { expect } from '@open-wc/testing';
import { resetMouse, sendMouse } from '@web/test-runner-commands';
import { after, cell, drawn, mount, pointAt, record, squaresWith, update } from './support.js';

describe('the board, by pointer', () => {
  afterEach(() => resetMouse());

  it('reports any square, and leaves the position alone', async () => {
    const board = await mount();
    const selected = record(board, 'reversi-select');
    for (const square of ['d3', 'a1', 'd4']) await pointAt(board, square);
    expect(selected).to.deep.equal([
      { square: 'd3', legal: true },
      { square: 'a1', legal: false },
      { square: 'd4', legal: false },
    ]);
    expect(drawn(board)).to.equal(after('').slice(0, 64));
  });

  it('acts on release, and not when the press slides off', async () => {
    const board = await mount();
    const selected = record(board, 'reversi-select');
    await pointAt(board, 'd3', 'move');
    await sendMouse({ type: 'down' });
    expect(selected).to.deep.equal([]);
    await pointAt(board, 'c4', 'move');
    await sendMouse({ type: 'up' });
    expect(selected).to.deep.equal([]);
  });

  it('keeps a click whose square is redrawn under the press', async () => {
    const board = await mount({ waiting: true });
    const selected = record(board, 'reversi-select');
    await pointAt(board, 'd3', 'move');
    await sendMouse({ type: 'down' });
    await update(board, { waiting: false, edition: 'arcade' });
    await sendMouse({ type: 'up' });
    expect(selected).to.deep.equal([{ square: 'd3', legal: true }]);
  });

  it('judges a click by a position that is set but not yet drawn', async () => {
    const board = await mount();
    const selected = record(board, 'reversi-select');
    board.position = after('d3');
    cell(board, 'd3').click();
    expect(selected).to.deep.equal([{ square: 'd3', legal: false }]);
  });

  it('shows a faint piece of the side to move under the mouse, on legal squares only', async () => {
    const board = await mount({ position: after('f5') });
    const ghosts = () => squaresWith(board, '.ghost .white');
    await pointAt(board, 'd6', 'move');
    expect(ghosts()).to.deep.equal(['d6']);
    await pointAt(board, 'a1', 'move');
    expect(ghosts()).to.deep.equal([]);
    await pointAt(board, 'd6', 'move');
    await sendMouse({ type: 'move', position: [600, 10] });
    expect(ghosts()).to.deep.equal([]);
    cell(board, 'd6').dispatchEvent(new PointerEvent('pointerover', { pointerType: 'touch', bubbles: true }));
    await board.updateComplete;
    expect(ghosts()).to.deep.equal([]);
  });

  it('offers nothing while waiting, but still reports', async () => {
    const board = await mount();
    expect(squaresWith(board, '.dot')).to.deep.equal(['d3', 'c4', 'f5', 'e6']);
    await update(board, { waiting: true });
    const selected = record(board, 'reversi-select');
    await pointAt(board, 'd3');
    expect(squaresWith(board, '.dot, .ghost')).to.deep.equal([]);
    expect(selected).to.deep.equal([{ square: 'd3', legal: false }]);
  });

  it('is deaf as a diagram', async () => {
    const board = await mount({ interactive: false });
    const selected = record(board, 'reversi-select');
    await pointAt(board, 'd3');
    expect(squaresWith(board, '.dot, .ghost')).to.deep.equal([]);
    expect(selected).to.deep.equal([]);
  });
});
