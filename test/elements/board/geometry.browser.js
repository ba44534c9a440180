import { expect } from '@open-wc/testing';
import { resetMouse, sendMouse } from '@web/test-runner-commands';
import { SQUARES } from '../../../src/engine/notation.js';
import { cell, mount, record } from './support.js';

const frameOf = (board) => board.shadowRoot.querySelector('[part=frame]').getBoundingClientRect();

/** Where the frame's picture has a square. */
function pictured(board, square) {
  const { x, y, width } = frameOf(board);
  const index = SQUARES.indexOf(square);
  const unit = width / 884;
  return { x: x + (42 + (index % 8) * 100) * unit, y: y + (42 + (index >> 3) * 100) * unit, size: 100 * unit };
}

function expectSquare(board, width) {
  expect(frameOf(board).width).to.be.closeTo(width, 0.5);
  expect(frameOf(board).height).to.be.closeTo(width, 0.5);
  for (const square of SQUARES) {
    const { x, y, size } = pictured(board, square);
    const box = cell(board, square).getBoundingClientRect();
    const errors = [box.x - x, box.y - y, box.width - size, box.height - size];
    expect(Math.max(...errors.map(Math.abs)), square).to.be.below(1);
  }
}

describe('Geometry', () => {
  afterEach(() => resetMouse());

  for (const width of [160, 304, 375, 900]) {
    it(`lays its cells on the pictured squares at ${width} px`, async () => {
      const board = await mount();
      board.parentElement.style.width = `${width}px`;
      expectSquare(board, width);
    });
  }

  it('is hit 2 px inside a square after being hidden, shown, pushed down and scaled', async () => {
    const board = await mount({ hidden: true });
    expect(frameOf(board).width).to.equal(0);
    board.hidden = false;
    board.parentElement.style.cssText += 'margin-top: 90px; transform: scale(0.8)';
    const selected = record(board, 'reversi-select');
    for (const square of ['a1', 'e4', 'h8']) {
      const { x, y, size } = pictured(board, square);
      await sendMouse({ type: 'click', position: [Math.ceil(x + 2), Math.ceil(y + 2)] });
      await sendMouse({ type: 'click', position: [Math.floor(x + size - 2), Math.floor(y + size - 2)] });
    }
    expect(selected.map(({ square }) => square).join(' ')).to.equal('a1 a1 e4 e4 h8 h8');
  });

  for (const display of ['flex', 'grid']) {
    it(`grows and shrinks in a ${display} host`, async () => {
      const board = await mount();
      const host = board.parentElement;
      host.replaceChildren(board);
      for (const width of [500, 200]) {
        host.style.cssText = `display: ${display}; width: ${width}px`;
        expectSquare(board, width);
      }
    });
  }

  it("ignores the host's type", async () => {
    const board = await mount({ interactive: false });
    const letter = () => board.shadowRoot.querySelector('text').getBoundingClientRect().width;
    const before = letter();
    board.style.cssText =
      'font: italic 90px/3 serif; letter-spacing: 1em; text-transform: uppercase; border-spacing: 9px';
    expectSquare(board, 400);
    expect(letter()).to.equal(before);
  });
});

describe('Right to left', () => {
  it('keeps a1 top left', async () => {
    const board = await mount();
    board.parentElement.dir = 'rtl';
    expectSquare(board, 400);
  });
});
