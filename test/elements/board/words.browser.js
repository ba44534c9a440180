import { expect, fixture, html } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import '../../../src/elements/words/define.js';
import { after, record, update } from './support.js';

const settled = () => new Promise((resolve) => setTimeout(resolve));

/** Board in words beside a board, as an article's tag has it, unfolded. */
async function unfold(properties = {}) {
  const tag = await fixture(
    html`<div><reversi-board interactive></reversi-board><reversi-words></reversi-words></div>`,
  );
  const [board, words] = tag.children;
  const said = [];
  await update(board, { announcer: { say: (message) => said.push(message) }, ...properties });
  words.focus();
  await sendKeys({ press: 'Enter' });
  const sheet = words.shadowRoot.querySelector('reversi-words-sheet').shadowRoot;
  const texts = (selector) =>
    Array.from(sheet.querySelectorAll(selector), (each) => each.textContent.trim().replace(/\s+/g, ' '));
  return { tag, board, words, sheet, said, texts };
}

describe('Board in words, outside the game', () => {
  it('says and shows each report, and follows the board', async () => {
    const { board, sheet, said, texts } = await unfold({ context: { you: 'black', moves: [] } });
    for (const button of sheet.querySelectorAll('.topics button')) button.click();
    expect(said).to.deep.equal([
      'No last move.',
      'You 2, Sapphire 2. Your turn. Legal moves: d3, c4, f5, e6.',
      'Corners empty. Rows 1 to 3 empty. Row 4: d theirs, e yours. Row 5: d yours, e theirs. Rows 6 to 8 empty.',
      'No moves yet.',
    ]);
    await update(board, {
      position: after('f5'),
      context: { you: 'black', moves: [{ side: 'black', square: 'f5', flipped: ['e5'] }] },
    });
    await settled();
    expect(texts('p, h4, .moves button')).to.deep.equal([
      'Moves so far: You f5.',
      '3 moves for Sapphire',
      'Play f4 flips e4',
      'Play d6 flips d5',
      'Play f6 flips e5',
    ]);
  });

  it('plays once for a double click, and keeps focus when the moves go', async () => {
    const { board, sheet } = await unfold();
    const selected = record(board, 'reversi-select');
    const button = sheet.querySelector('.moves button');
    button.focus();
    for (const detail of [1, 2]) button.dispatchEvent(new MouseEvent('click', { detail }));
    await update(board, { waiting: true });
    await settled();
    expect(selected).to.deep.equal([{ square: 'd3', legal: true }]);
    expect(sheet.activeElement.nextElementSibling.textContent).to.equal('No move to play now.');
  });

  it('folds on Escape, with focus on its control', async () => {
    const { words } = await unfold();
    for (const press of ['Tab', 'Escape']) await sendKeys({ press });
    expect(words.shadowRoot.querySelectorAll('reversi-words-sheet')).to.have.length(0);
    expect(words.shadowRoot.activeElement.part.value).to.equal('control');
  });

  it('takes the board’s messages, as text, and passes axe', async () => {
    const { tag, words, texts } = await unfold({ messages: { words: '<i>Tell</i>', wordsPlay: '<b>{square}' } });
    expect(words.shadowRoot.querySelector('button').textContent.trim()).to.equal('<i>Tell</i>');
    expect(texts('b')[0]).to.equal('<b>d3');
    await expect(tag).to.be.accessible();
  });
});
