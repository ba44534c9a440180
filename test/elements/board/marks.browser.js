import { expect, fixture, html } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { cell, focused, mount, nameOf, record, squaresWith, update } from './support.js';

describe("an author's marks", () => {
  it('show on empty squares and on pieces, and are part of the name', async () => {
    const board = await mount({ marks: ' b2:X\n d4:<b> g7 d3 ' });
    expect(['b2', 'd4', 'g7', 'd3'].map((square) => nameOf(board, square))).to.deep.equal([
      'b2, empty, marked X',
      'd4, Sapphire, marked <b>',
      'g7, empty, ringed',
      'd3, legal, flips 1, ringed',
    ]);
    expect(cell(board, 'd4').querySelector('text').textContent).to.equal('<b>');
    expect(squaresWith(board, '.dashed')).to.deep.equal(['d3', 'g7']);
    expect(squaresWith(board, '.dot')).to.include('d3');
    await update(board, { marks: null });
    expect(squaresWith(board, '.dashed, .label')).to.deep.equal([]);
  });

  it('include arrows, which are said at both ends and let taps through', async () => {
    const board = await mount({ arrows: 'D5-d1' });
    expect([nameOf(board, 'd5'), nameOf(board, 'd1')]).to.deep.equal([
      'd5, Ruby, arrow to d1',
      'd1, empty, arrow from d5',
    ]);
    const [arrow, d3] = [board.shadowRoot.querySelector('.arrow'), cell(board, 'd3')].map((each) =>
      each.getBoundingClientRect(),
    );
    const [x, y] = [d3.x + d3.width / 2, d3.y + d3.height / 2];
    expect(arrow.left < x && x < arrow.right && arrow.top < y && y < arrow.bottom).to.equal(true);
    expect(board.shadowRoot.elementFromPoint(x, y).id).to.equal('d3');
  });

  it('give each cell its square as a part', async () => {
    const page = await fixture(
      html`<div>
        <style>
          reversi-board::part(b2) {
            background-color: rgb(1, 2, 3);
          }
        </style>
        <reversi-board></reversi-board>
      </div>`,
    );
    const board = await update(page.lastElementChild, {});
    const colours = ['b2', 'b3'].map((square) => getComputedStyle(cell(board, square)).backgroundColor);
    expect(colours).to.deep.equal(['rgb(1, 2, 3)', 'rgba(0, 0, 0, 0)']);
  });
});

describe('the marks of a tag around the board', () => {
  it('take the place of a dot, or are a badge on a piece', async () => {
    const marks = [
      { square: 'd3', shape: 'cross', name: 'wrong try' },
      { square: 'c4', shape: 'plate', label: '+9', name: 'best, plus 9' },
      { square: 'e4', shape: 'tick', name: 'right' },
    ];
    const board = await mount({ extraMarks: marks });
    expect(squaresWith(board, '.dot')).to.deep.equal(['f5', 'e6']);
    expect(squaresWith(board, '.ring + .badge .tick')).to.deep.equal(['e4']);
    expect(marks.map(({ square }) => nameOf(board, square))).to.deep.equal([
      'd3, legal, flips 1, wrong try',
      'c4, legal, flips 1, best, plus 9',
      'e4, Ruby, right',
    ]);
  });
});

describe('a board with focus whose interactive is switched off', () => {
  it('keeps focus and its keys, chooses nothing, and goes on once switched on', async () => {
    const board = await mount();
    const selected = record(board, 'reversi-select');
    cell(board, 'd2').focus();
    await update(board, { interactive: false });
    await new Promise(requestAnimationFrame);
    for (const press of ['ArrowDown', 'Enter']) await sendKeys({ press });
    expect([focused(board), selected, squaresWith(board, '.dot')]).to.deep.equal(['d3', [], []]);
    await update(board, { interactive: true });
    await sendKeys({ press: 'Enter' });
    expect(selected).to.deep.equal([{ square: 'd3', legal: true }]);
  });

  it('is a diagram once focus has left, and does not take it back', async () => {
    const board = await mount();
    board.focus();
    await update(board, { interactive: false });
    await sendKeys({ press: 'Tab' });
    expect(board.shadowRoot.querySelectorAll('[tabindex], [role=grid]')).to.have.length(0);
    await update(board, { interactive: true });
    expect(document.activeElement === board.nextElementSibling).to.equal(true);
  });
});
