import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { TIGER, WHOLE_GAME } from '../../support/article.js';
import { after, button, cell, drawn, errorCodes, mount, part, words } from './support.js';

const replay = (text, attributes = '') => mount(`<reversi-replay ${attributes}>${text}</reversi-replay>`);

describe('a replay', () => {
  it('opens at its step, with names, counts and the comment, and fires nothing', async () => {
    const tag = await replay(TIGER, 'step="3"');
    expect([tag.step, tag.state.position]).to.deep.equal([3, after('f5', 'd6', 'c3')]);
    expect(words(tag, 'players')).to.equal('Home 5 Away to move Away 2');
    expect(words(tag, 'comment')).to.equal('3. c3 The Tiger begins.');
    expect([part(tag, 'board').edition, words(tag, 'result'), tag.heard]).to.deep.equal(['arcade', '', []]);
  });

  it('reads each format, and what a blog’s editor makes of one', async () => {
    const start = '---------------------------OX------XO--------------------------- X';
    for (const text of [
      'F5D6C3',
      '1. f5 d6<br>2. c3',
      '<ol><li>f5</li><li>d6</li><li>c3</li></ol>',
      '<p>[Black “Home”]<br>[White &#8220;Away&#8221;]</p><p>1.&nbsp;f5 1… d6 2. c3</p>',
      `[FEN “${start.replaceAll('---', '—')}”] 1. f5 d6 2. c3`,
      '(;GM[Othello]TY[8]B[f5]W[d6]B[c3];)',
      '(;FF[4]GM[2]SZ[8];B[fe];W[df];B[cc])',
    ]) {
      expect((await replay(text, 'step="99"')).state.position, text).to.equal(after('f5', 'd6', 'c3'));
    }
  });

  it('steps by its buttons and its list, and tells the host', async () => {
    const tag = await replay(WHOLE_GAME);
    for (const name of [
      'Previous move',
      'Next',
      'Next',
      'To the end',
      'Next',
      'Previous move',
      '3 c3',
      'To the start',
    ]) {
      button(tag, name).click();
    }
    expect(tag.heard.map(([, { step }]) => step)).to.deep.equal([1, 2, 60, 59, 3, 0]);
    expect(tag.heard[0]).to.deep.equal(['step', { step: 1, position: after('f5') }]);
    expect(words(tag, 'result')).to.equal('Black won 51–13');
  });

  it('keeps the current move in the list’s view, and its focus on it', async () => {
    const tag = await replay(WHOLE_GAME);
    button(tag, '1 f5').focus();
    for (const press of ['End', 'ArrowLeft']) await sendKeys({ press });
    const [list, move] = [part(tag, 'moves'), tag.shadowRoot.activeElement].map((each) => each.getBoundingClientRect());
    expect(tag.shadowRoot.activeElement).to.equal(button(tag, '59 h7'));
    expect(move.top >= list.top && move.bottom <= list.bottom).to.equal(true);
  });

  it('leaves the arrows to the board while that has focus', async () => {
    const tag = await replay(TIGER);
    part(tag, 'board').focus();
    await sendKeys({ press: 'ArrowRight' });
    expect([tag.step, part(tag, 'board').shadowRoot.activeElement.id]).to.deep.equal([0, 'b1']);
  });

  it('lets the reader try moves, though the host hands the step back, and returns in one press', async () => {
    const tag = await replay(TIGER, 'step="1"');
    tag.addEventListener('reversi-step', ({ detail }) => (tag.step = detail.step));
    for (const square of ['f6', 'a1', 'e6']) cell(tag, square).click();
    expect([tag.step, tag.state.position]).to.deep.equal([1, after('f5', 'f6', 'e6')]);
    expect(words(tag, 'comment')).to.equal('Your line: f6 e6');
    button(tag, 'Back to the game').click();
    expect(tag.state.position).to.equal(after('f5'));
    expect(tag.heard.map(([type]) => type)).to.deep.equal(['step', 'step', 'step']);
  });

  it('takes a step from the host at once, and opens another game at it', async () => {
    const tag = await replay('', 'step="2"');
    expect([tag.step, tag.heard]).to.deep.equal([0, []]);
    tag.textContent = TIGER;
    await Promise.resolve();
    expect(tag.state.position).to.equal(after('f5', 'd6'));
    button(tag, 'To the end').click();
    tag.game = 'e6f4e3';
    expect([tag.state.position, tag.step]).to.deep.equal([after('e6', 'f4'), 2]);
    tag.step = '1';
    expect([tag.state.position, tag.step]).to.deep.equal([after('e6'), 1]);
  });

  it('keeps its place when it is moved', async () => {
    const tag = await replay(TIGER);
    button(tag, 'Next').click();
    tag.parentElement.append(tag);
    await drawn(tag);
    expect(tag.step).to.equal(1);
  });

  it('reports a bad step, and shows the cause', async () => {
    for (const step of ['-1', '1.5', 'last']) {
      const tag = await replay(TIGER, `step="${step}"`);
      expect([tag.step, errorCodes(tag)]).to.deep.equal([0, ['bad-attribute']]);
      expect(words(tag, 'error')).to.contain(step);
    }
  });

  it('shows why a game cannot be read, reports it once, and recovers', async () => {
    const tag = await replay('f5 d6 a1');
    tag.edition = 'nook';
    await drawn(tag);
    expect(words(tag, 'error')).to.match(/move 3, "a1", is not legal/);
    expect([part(tag, 'board'), tag.state.position, errorCodes(tag)]).to.deep.equal([null, null, ['bad-game']]);
    tag.game = 'f5';
    expect([tag.state.position, part(tag, 'error')]).to.deep.equal([after(), null]);
  });

  it('steps through variations by its list, its keys and its board, with their marks', async () => {
    const tag = await replay('f5 d6? (f6 {[%cal Ra1h8] Diagonal.} e6 f4 (d6!)) (f4) c3', 'step="2"');
    const rows = [...tag.shadowRoot.querySelectorAll('[part=variation]')].map(({ ariaLabel }) => ariaLabel);
    expect(rows).to.deep.equal(['Instead of 2 d6', 'Instead of 4 f4', 'Instead of 2 d6']);
    button(tag, '2 d6, Mistake').focus();
    await sendKeys({ press: 'ArrowDown' });
    expect([tag.step, words(tag, 'comment')]).to.deep.equal([2, 'Variation: 2. f6 Diagonal.']);
    await drawn(tag);
    expect(cell(tag, 'h8').ariaLabel).to.equal('h8, empty, arrow from a1');
    await sendKeys({ press: 'ArrowRight' });
    cell(tag, 'd6').click();
    expect([tag.state.position, words(tag, 'comment')]).to.deep.equal([
      after('f5', 'f6', 'e6', 'd6'),
      'Variation: 4. d6!',
    ]);
    button(tag, 'Back to the game').click();
    expect(tag.state.position).to.equal(after('f5', 'd6'));
    button(tag, '2 f4').click();
    expect(tag.heard.at(-1)).to.deep.equal(['step', { step: 2, position: after('f5', 'f4') }]);
  });

  it('shows the names and the result that the text gives', async () => {
    for (const [result, shown] of [
      ['0-1', 'White won'],
      ['40-24', 'Ann won 40–24'],
      ['½-½', 'Drawn'],
      ['Adjourned', 'Adjourned'],
    ]) {
      expect(words(await replay(`Black: Ann<br>Result: ${result}<br>f5 d6`), 'result')).to.equal(shown);
    }
  });

  it('names a blank line at which Markdown has split it, and hides none of the page', async () => {
    for (const [markup, isSplit] of [
      [
        '<p><reversi-replay>1. f5 d6</p><ol start="2"><li>c3 d3</reversi-replay></li></ol><p id="rest">The end.</p>',
        true,
      ],
      ['<reversi-replay>1. f5 d6\n<p>c3 d3\n</reversi-replay></p><p id="rest">The end.</p>', true],
      ['<p><reversi-replay>1. f5 d6</p><p>c3 {One</p><p id="rest">two}</reversi-replay></p>', true],
      ['<p><reversi-replay>1. f5 d6</reversi-replay></p><p id="rest">c3 is the Tiger.</p>', false],
    ]) {
      const page = await mount(`<div>${markup}</div>`);
      const tag = page.querySelector('reversi-replay');
      await tag.updateComplete;
      expect(errorCodes(page), markup).to.deep.equal(isSplit ? ['bad-game'] : []);
      if (isSplit) expect(words(tag, 'error')).to.contain('blank line inside it, as after "1. f5 d6"');
      expect(page.querySelector('#rest').checkVisibility()).to.equal(true);
    }
  });

  it('keeps names and comments as text', async () => {
    const tag = await replay('', 'step="1"');
    tag.game = '[Black "<img src=x>"] [White "{name}"] 1. f5 {<script>alert(1)</script>}';
    await drawn(tag);
    expect(words(tag, 'players')).to.contain('<img src=x>').and.to.contain('{name} to move');
    expect(words(tag, 'comment')).to.equal('1. f5 <script>alert(1)</script>');
    expect(tag.shadowRoot.querySelector('img, script')).to.equal(null);
  });

  it('keeps Next in place from a long comment to none', async () => {
    const tag = await replay(`1. f5 {${'A few words. '.repeat(12)}} d6`);
    const tops = [];
    for (tag.step = 0; tops.length < 3; tag.step++) {
      await tag.updateComplete;
      tops.push(button(tag, 'Next').offsetTop);
    }
    // Firefox makes a line with bold in it a pixel taller.
    expect(Math.max(...tops) - Math.min(...tops)).to.be.at.most(1);
  });
});
