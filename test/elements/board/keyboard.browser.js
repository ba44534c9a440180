import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { GAMES } from '../../support/games.js';
import { after, focused, mount, record, spoken, update } from './support.js';

/** Presses real keys, such as `Shift+m`, and gives the square in focus after each. */
async function press(board, ...keys) {
  const visited = [];
  for (const chord of keys) {
    const [key, modifier] = chord.split('+').reverse();
    if (modifier) await sendKeys({ down: modifier });
    await sendKeys({ press: key });
    if (modifier) await sendKeys({ up: modifier });
    visited.push(focused(board));
  }
  return visited.join(' ');
}

/** For what a test browser's own keyboard cannot send. Gives whether the board took the key. */
const simulate = (board, init) =>
  !board.shadowRoot.activeElement.dispatchEvent(
    new KeyboardEvent('keydown', { bubbles: true, cancelable: true, composed: true, ...init }),
  );

async function focusedBoard(properties) {
  const board = await mount(properties);
  board.focus();
  return board;
}

describe('the board, by keyboard', () => {
  it('is one Tab stop, which remembers its square', async () => {
    const board = await mount();
    board.previousElementSibling.focus();
    expect(await press(board, 'Tab', 'e', '3')).to.equal('a1 e1 e3');
    await press(board, 'Tab');
    expect(document.activeElement === board.nextElementSibling).to.equal(true);
    expect(await press(board, 'Shift+Tab')).to.equal('e3');
  });

  it('has no Tab stop as a diagram', async () => {
    const board = await mount({ interactive: false });
    board.previousElementSibling.focus();
    await press(board, 'Tab');
    expect(document.activeElement === board.nextElementSibling).to.equal(true);
  });

  it('moves by arrows and stops at each edge', async () => {
    const board = await focusedBoard();
    expect(await press(board, 'ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight')).to.equal('a1 a2 a2 b2');
    expect(await press(board, 'h', 'ArrowRight', '8', 'ArrowDown', 'ArrowLeft', 'ArrowUp')).to.equal(
      'h2 h2 h8 h8 g8 g7',
    );
  });

  it('does not mirror the arrows on a right-to-left page', async () => {
    const board = await focusedBoard({ dir: 'rtl' });
    expect(await press(board, 'ArrowRight', 'ArrowLeft')).to.equal('b1 a1');
  });

  it('jumps by Home and End', async () => {
    const board = await focusedBoard();
    expect(await press(board, '4', 'End', 'Home', 'Control+End', 'Control+Home')).to.equal('a4 h4 a4 h8 a1');
  });

  it('goes round the legal moves both ways', async () => {
    const board = await focusedBoard();
    expect(await press(board, 'm', 'm', 'm', 'm', 'm', 'Shift+M', 'Shift+M')).to.equal('d3 c4 f5 e6 d3 e6 f5');
  });

  it('says so when there is no move to go to', async () => {
    const board = await focusedBoard({ waiting: true });
    expect(await press(board, 'm')).to.equal('a1');
    expect(spoken(board)).to.deep.equal(['No move to play now.']);
  });

  for (const key of ['Enter', ' ']) {
    it(`plays once for a held "${key}"`, async () => {
      const board = await focusedBoard();
      const selected = record(board, 'reversi-select');
      await press(board, 'm');
      await sendKeys({ down: key });
      expect(simulate(board, { key, repeat: true })).to.equal(true);
      await sendKeys({ up: key });
      expect(selected).to.deep.equal([{ square: 'd3', legal: true }]);
    });
  }

  it('keeps its focus through moves, and its squares reachable after the end', async () => {
    const board = await focusedBoard();
    await press(board, 'e', '6');
    const before = board.shadowRoot.activeElement;
    await update(board, { position: after('e6'), waiting: true });
    await update(board, { position: after(GAMES.D) });
    expect(board.shadowRoot.activeElement === before).to.equal(true);
    expect(await press(board, 'ArrowDown')).to.equal('e7');
  });

  it('answers l, s, r and ? itself when it stands alone', async () => {
    const board = await focusedBoard();
    await press(board, 'l');
    await update(board, { position: after('f5') });
    await press(board, 'l', 's', '5', 'r', '?');
    await update(board, { position: after(GAMES.D), edition: 'arcade', lastMove: 'c5' });
    await press(board, 's', 'l');
    const [none, last, score, row, keys, ...end] = spoken(board);
    expect([none, last, score, row, ...end]).to.deep.equal([
      'No last move.',
      'Ruby played f5, flipping e5.',
      'Ruby 4, Sapphire 1. Sapphire’s turn. Legal moves: f4, d6, f6.',
      'Row 5: d to f Ruby.',
      'Black 13, White 0. Neither side can move.',
      'c5, Black, last move',
    ]);
    expect(keys).to.contain('L says the last move');
  });

  it('leaves the talking to an announcer', async () => {
    const heard = [];
    const hear = (words) => heard.push(words.slice(0, 5));
    const board = await focusedBoard({ announcer: { say: hear } });
    await press(board, 'l', 's', '?', 'r');
    expect(heard).to.deep.equal(['No la', 'Ruby ', 'Arrow', 'Row 1']);
    expect(board.shadowRoot.querySelectorAll('[aria-live]')).to.have.length(0);
  });

  it('lets shortcuts and unknown keys through', async () => {
    const board = await focusedBoard();
    for (const modifier of ['ctrlKey', 'altKey', 'metaKey']) {
      for (const key of ['c', 's', '2', 'Enter', 'ArrowRight']) {
        expect(simulate(board, { key, [modifier]: true }), `${modifier} ${key}`).to.equal(false);
      }
    }
    for (const key of ['Escape', 'F5', 'PageDown', 'z', '9']) expect(simulate(board, { key }), key).to.equal(false);
    expect(focused(board)).to.equal('a1');
  });
});

describe('Keyboard layout', () => {
  const CASES = [
    ['AZERTY a', { key: 'a', code: 'KeyQ' }, 'a4'],
    ['AZERTY q, in the place of a', { key: 'q', code: 'KeyA' }, 'd4'],
    ['AZERTY m', { key: 'm', code: 'Semicolon' }, 'f5'],
    ['AZERTY comma, in the place of m', { key: ',', code: 'KeyM' }, 'd4'],
    ['AZERTY 2 without Shift', { key: 'é', code: 'Digit2' }, 'd2'],
    ['AZERTY 2 with Shift', { key: '2', code: 'Digit2', shiftKey: true }, 'd2'],
    ['QWERTY @', { key: '@', code: 'Digit2', shiftKey: true }, 'd4'],
    ['Russian, in the place of a', { key: 'ф', code: 'KeyA' }, 'a4'],
    ['Russian, in the place of Shift+m', { key: 'Ь', code: 'KeyM', shiftKey: true }, 'c4'],
    ['Russian question mark', { key: '?', code: 'Digit7', shiftKey: true }, 'd4'],
    ['Arabic, in the place of b', { key: 'لا', code: 'KeyB' }, 'b4'],
    ['Caps Lock m', { key: 'M', code: 'KeyM' }, 'f5'],
    ['the number pad', { key: '7', code: 'Numpad7' }, 'd7'],
  ];
  for (const [name, init, square] of CASES) {
    it(`${name} leads from d4 to ${square}`, async () => {
      const board = await focusedBoard();
      await press(board, 'd', '4');
      simulate(board, init);
      expect(focused(board)).to.equal(square);
    });
  }
});
