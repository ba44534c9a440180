import { expect, fixtureSync } from '@open-wc/testing';
import { render } from 'lit';
import { explainMistake, firstMatchingReason } from '../../src/coach/ideas/index.js';
import { ENGLISH } from '../../src/coach/review/texts.js';
import { MistakeExplainer } from '../../src/coach/why/mistake-explainer.js';
import { createTranslator } from '../../src/i18n/translator.js';
import { MoveTreeCursor } from '../../src/study/cursor.js';
import { comparisonOf, EXAMPLES } from './ideas/examples.js';

const text = createTranslator(ENGLISH, () => ({ lang: 'en' }));

function show(code) {
  const reason = firstMatchingReason(comparisonOf(EXAMPLES[code]));
  const [root, said] = [fixtureSync('<div></div>'), []];
  let onRedraw;
  const why = new MistakeExplainer({
    before: MoveTreeCursor.open({ start: reason.played[0].before, moves: [] }),
    squares: { played: reason.played[0].square, better: reason.better[0].square },
    explain: () => explainMistake(reason, text, { side: 'Ruby', other: 'Sapphire' }),
    isOwn: true,
    text,
    sideName: String,
    say: (words) => said.push(words),
    redraw() {
      render([why.board.key, why.sheet], root);
      onRedraw?.();
    },
  });
  const visit = new AbortController();
  why.enter(visit.signal);
  const press = (selector) => root.querySelector(selector).click();
  return { why, reason, said, press, visit, redrawn: () => new Promise((resolve) => (onRedraw = resolve)) };
}

const squaresMarked = ({ board }, shape) =>
  board.marks.filter((mark) => mark.shape === shape).map(({ square }) => square);

describe('Why', () => {
  it('switches between the two moves, and draws and says the marks of each', () => {
    const { why, reason, said, press } = show('moves-given');
    for (const [{ after, square }, badge] of [
      [reason.played[0], 'cross'],
      [reason.better[0], 'tick'],
    ]) {
      expect(String(why.board.cursor.position)).to.equal(String(after));
      expect([squaresMarked(why, 'reply'), squaresMarked(why, badge)]).to.eql([after.legalMoves(), [square]]);
      expect(why.spoken).to.include(`${after.legalMoves().at(-1)}, opponent’s reply`);
      press('.compare > :last-child');
    }
    expect(why.spoken).to.include(said.at(-1));
  });

  it('plays a line out by itself, which can be stepped, and marks its end', async () => {
    const { why, reason, said, press, visit, redrawn } = show('corner-lost');
    expect([why.board.cursor.triedCount, squaresMarked(why, 'ring')]).to.eql([1, []]);
    await redrawn();
    expect(squaresMarked(why, 'label')).to.eql([reason.played[1].square]);
    press('.previous');
    expect(said).to.eql([`${reason.played[0].square}, ${reason.played[0].side}.`]);
    for (let step = 0; step < 6; step++) press('.next');
    expect(squaresMarked(why, 'ring')).to.eql([why.board.cursor.lastMove.square]);
    visit.abort();
  });
});
