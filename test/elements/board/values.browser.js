import { expect } from '@open-wc/testing';
import { after, drawn, mount, nameOf, record, squaresWith, update } from './support.js';

describe("the board's values", () => {
  const { warn } = console;
  let warnings;
  beforeEach(() => {
    warnings = [];
    console.warn = (message) => warnings.push(message);
  });
  afterEach(() => (console.warn = warn));

  for (const [name, value, allowed, cause] of [
    ['position', 'XO', '64 of X, O and -', 'needs 64 squares, and has 2'],
    ['last-move', 'i9', 'a1 to h8', '"i9" in last-move'],
    ['hint-square', 'd', 'a1 to h8', '"d" in hint-square'],
    ['marks', 'b2:long', 'up to three characters', '"b2:long" in marks'],
    ['arrows', 'c3-a9', 'pairs of squares', '"c3-a9" in arrows'],
    ['edition', 'deluxe', 'nook or arcade'],
    ['messages', 'some text', 'property'],
  ]) {
    it(`reports a bad ${name} once, and ${cause ? 'shows the cause until it is mended' : 'keeps its position'}`, async () => {
      const board = await mount({ position: after('f5d6') });
      const errors = record(board, 'reversi-error');
      board.setAttribute(name, value);
      await board.updateComplete;
      await update(board, { waiting: false });
      expect(errors.map(({ code }) => code)).to.deep.equal(['bad-attribute']);
      expect(errors[0].message).to.contain(name).and.contain(value).and.contain(allowed);
      expect(warnings).to.have.length(1);
      if (cause) {
        expect(board.shadowRoot.querySelector('[part=error]').textContent).to.contain(cause);
        expect(board.shadowRoot.querySelector('table')).to.equal(null);
        board.removeAttribute(name);
        await update(board, { position: after('f5d6') });
      }
      expect(drawn(board)).to.equal(after('f5d6').slice(0, 64));
      expect(nameOf(board, 'c5')).to.equal('c5, legal, flips 1');
    });
  }

  it('quotes only the beginning of a huge value', async () => {
    const board = await mount();
    const errors = record(board, 'reversi-error');
    await update(board, { position: 'X'.repeat(1e6) });
    expect(errors[0].message.length).to.be.below(300);
  });

  it('takes the value that an error listener sets instead', async () => {
    const board = await mount();
    board.addEventListener('reversi-error', () => (board.position = after('f5d6')));
    await update(board, { position: 'bad' });
    await board.updateComplete;
    expect(nameOf(board, 'd6')).to.equal('d6, Sapphire');
  });

  for (const absent of [undefined, null, '']) {
    it(`reads ${JSON.stringify(absent)} as absent`, async () => {
      const board = await mount({ position: after('f5d6'), edition: 'arcade', lastMove: 'd6', hintSquare: 'c3' });
      await update(board, { position: absent, edition: absent, lastMove: absent, hintSquare: absent });
      expect(drawn(board)).to.equal(after('').slice(0, 64));
      expect(nameOf(board, 'e4')).to.equal('e4, Ruby');
      expect(squaresWith(board, '.ring, .star')).to.deep.equal([]);
      expect(warnings).to.deep.equal([]);
    });
  }

  it('reads an empty string as on for interactive', async () => {
    const board = await mount({ interactive: null });
    expect(board.interactive).to.equal(false);
    await update(board, { interactive: '' });
    expect(board.interactive).to.equal(true);
    expect(squaresWith(board, '.dot')).to.have.length(4);
  });
});
