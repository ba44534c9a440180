import { expect, oneEvent } from '@open-wc/testing';
import { localDate } from '../../../src/runtime/dates.js';
import { dailyPuzzle } from '../../../src/study/daily.js';
import { DRAWN, ENDING, LOST } from '../../support/article.js';
import { after, button, cell, drawn, errorCodes, mount, part, words } from './support.js';

const puzzle = (attributes) => mount(`<reversi-puzzle ${attributes}>A caption</reversi-puzzle>`);

describe('a puzzle', () => {
  it('sets the goal: to win, or else to draw', async () => {
    expect(words(await puzzle(`position="${ENDING}" edition="nook"`), 'goal')).to.equal('Ruby to move and win');
    expect(words(await puzzle(`position="${DRAWN}"`), 'goal')).to.match(/^(Black|White) to move and draw$/);
  });

  it('answers a wrong move, takes it back, and plays a right line to the end', async () => {
    const tag = await puzzle(`position="${ENDING}"`);
    expect(await tag.attempt('h6')).to.equal(false);
    expect(tag.state.position).to.equal(ENDING);
    expect(words(tag, 'comment')).to.match(/^Not h6\..* White wins 37–27\. Your move is taken back/);
    await drawn(tag);
    expect(cell(tag, 'h6').ariaLabel).to.match(/tried, wrong/);

    expect(await tag.attempt('b1')).to.equal(true);
    await drawn(tag);
    expect(words(tag, 'comment')).to.match(/^Yes, b1\. White .*passed\. Your turn again\.$/);
    expect(await Promise.all([tag.attempt('h8'), tag.attempt('h6')])).to.deep.equal([true, true]);
    await drawn(tag);
    expect(words(tag, 'comment')).to.equal('Solved! Black wins 38–26.');
    expect(tag.heard.map(([, detail]) => detail)).to.deep.equal([
      { square: 'h6', correct: false },
      { square: 'b1', correct: true },
      { square: 'h8', correct: true },
      { square: 'h6', correct: true },
      { mistakes: 1, shown: false },
    ]);
  });

  it('counts a double tap once, and an illegal square not at all', async () => {
    const tag = await puzzle('solution="f5d6c3"');
    for (const square of ['a1', 'e6', 'e6']) {
      cell(tag, square).click();
      await Promise.resolve();
    }
    expect(await tag.attempt('a1')).to.equal(false);
    expect(tag.heard).to.deep.equal([['attempt', { square: 'e6', correct: false }]]);
  });

  it('stars a move for Show me, plays it at a second press, and remembers that after Start again', async () => {
    const tag = await puzzle('solution="f5"');
    let told = 0;
    tag.onShowMe = () => told++;
    button(tag, 'Show me').click();
    await new Promise((resolve) => setTimeout(resolve));
    expect([told, part(tag, 'board').hintSquare, tag.state.position]).to.deep.equal([1, 'f5', after()]);
    button(tag, 'Show me').click();
    expect((await oneEvent(tag, 'reversi-solved')).detail).to.deep.equal({ mistakes: 0, shown: true });
    await drawn(tag);
    button(tag, 'Start again').click();
    expect(tag.state.position).to.equal(after());
    await tag.attempt('f5');
    expect(tag.heard.at(-1)).to.deep.equal(['solved', { mistakes: 0, shown: true }]);
  });

  it('offers Show me only once the problem is set, and keeps focus on it meanwhile', async () => {
    const tag = await puzzle('solution="f5"');
    const showMe = button(tag, 'Show me');
    showMe.focus();
    tag.daily = true;
    expect([tag.state.position, showMe.ariaDisabled]).to.deep.equal([null, 'true']);
    await tag.updateComplete;
    expect([showMe.matches(':focus'), showMe.ariaDisabled]).to.deep.equal([true, 'false']);
  });

  it('answers with the author’s comments, for right moves and wrong tries', async () => {
    const tag = await puzzle('solution="{Begin.} 1. f5 {Good.} (1. e6? {Bad.} f4 {Ouch.}) d6 {Usual.} 2. c3"');
    expect(words(tag, 'comment')).to.equal('Begin.');
    expect([await tag.attempt('e6'), tag.state.position]).to.deep.equal([false, after()]);
    expect(words(tag, 'comment')).to.match(/^Not e6\. Bad\. White replies f4\. Ouch\. Your move is taken back/);
    await tag.attempt('f5');
    await drawn(tag);
    expect(words(tag, 'comment')).to.match(/^Yes, f5\. Good\. White played d6, .* Usual\. Your turn again\.$/);
  });

  it('keeps a person’s wrong try on the board while it has marks, but not a script’s', async () => {
    const tag = await puzzle('solution="f5 (e6? {[%reply f4] Bad.})"');
    cell(tag, 'e6').click();
    await oneEvent(tag, 'reversi-attempt');
    await drawn(tag);
    expect([tag.state.position, cell(tag, 'f4').ariaLabel]).to.deep.equal([after('e6'), 'f4, empty, opponent’s reply']);
    button(tag, 'Try again').click();
    expect([await tag.attempt('e6'), tag.state.position]).to.deep.equal([false, after()]);
    expect([tag.shadowRoot.activeElement, button(tag, 'Try again')]).to.deep.equal([part(tag, 'board'), undefined]);
  });

  it('drops a move under way when it is given another problem', async () => {
    const tag = await puzzle('solution="f5d6"');
    const attempt = tag.attempt('f5');
    await oneEvent(tag, 'reversi-attempt');
    Object.assign(tag, { solution: null, position: ENDING });
    await attempt;
    expect([tag.state.position, tag.heard.length]).to.deep.equal([ENDING, 1]);
  });

  it('shows today’s puzzle, or inside the game another day’s, spoken by the game', async () => {
    const tag = await puzzle('daily');
    expect(tag.state.position).to.equal(String(await dailyPuzzle(localDate(new Date()))));
    const said = [];
    Object.assign(tag, { date: '2027-03-01', announcer: { say: (text) => said.push(text) } });
    await tag.attempt('b1');
    expect(said.join(' ')).to.match(/^You played b1, .* Yes, b1\. White .*passed/);
    expect(tag.shadowRoot.querySelector('[aria-live]')).to.equal(null);
  });

  it('shows the cause of a puzzle that cannot be set, and reports it once', async () => {
    for (const [attributes, code, cause] of [
      ['', 'bad-puzzle', /needs a position/],
      ['position="XO" solution="f5"', 'bad-attribute', /needs 64 squares, and has 2/],
      [`position="${after()}"`, 'bad-puzzle', /60 empty squares. With more than 12/],
      [`position="${LOST}"`, 'bad-puzzle', /Black is to move, and can neither win nor draw/],
      [`position="${'X'.repeat(64)} -"`, 'bad-puzzle', /game is over/],
      [`position="${'X'.repeat(61)}XO- o"`, 'bad-puzzle', /White is to move, but has no move/],
      ['solution="f5 a1"', 'bad-puzzle', /Move 2 of the solution, "a1", is not legal/],
      ['solution="f5 {Good. d6"', 'bad-puzzle', /In the solution, "{Good. d6" is never closed/],
      ['solution="f5 d6 (f6)"', 'bad-puzzle', /The variation f6 would never be played/],
    ]) {
      const tag = await puzzle(attributes);
      expect(words(tag, 'error')).to.match(cause);
      expect([part(tag, 'board'), tag.state.position, errorCodes(tag)]).to.deep.equal([null, null, [code]]);
      expect(await tag.attempt('f5')).to.equal(false);
    }
  });

  it('reports an attempt at what is no square', async () => {
    const tag = await puzzle('solution="f5"');
    expect([await tag.attempt('z9'), errorCodes(tag)]).to.deep.equal([false, ['bad-argument']]);
  });
});
