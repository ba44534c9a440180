import { expect, oneEvent } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { button, errorCodes, mount, part, words } from './support.js';

const SECTIONS = `<h2>Title</h2>
  <section><p>One</p></section>
  <section><reversi-puzzle solution="f5"></reversi-puzzle></section>
  <section><reversi-puzzle solution="e6"></reversi-puzzle></section>`;

const lesson = (attributes = '', content = SECTIONS) =>
  mount(`<reversi-lesson ${attributes}>${content}</reversi-lesson>`);
const visible = (tag) => [...tag.children].flatMap((child, index) => (child.checkVisibility() ? index : []));

async function press(tag, name) {
  await tag.updateComplete;
  button(tag, name).click();
  await tag.updateComplete;
}

describe('a lesson', () => {
  it('shows one section at a time, under its other children, and takes focus to the top of each', async () => {
    const tag = await lesson();
    expect([tag.step, visible(tag), words(tag, 'progress')]).to.deep.equal([1, [0, 1], 'Step 1 of 3']);
    button(tag, 'Next').focus();
    await sendKeys({ press: 'Enter' });
    expect([tag.step, visible(tag), tag.shadowRoot.activeElement]).to.deep.equal([2, [0, 2], part(tag, 'progress')]);
    await press(tag, 'Back');
    await press(tag, 'Back');
    expect(tag.step).to.equal(1);
  });

  it('waits for a puzzle to be solved or shown, and reports the whole once', async () => {
    const tag = await lesson('step="2"');
    const [first, second] = tag.querySelectorAll('reversi-puzzle');
    await first.attempt('e6');
    await press(tag, 'Next');
    expect([tag.step, words(tag, 'status')]).to.deep.equal([2, 'To go on, solve the puzzle or choose Show me.']);
    await first.attempt('f5');
    await press(first, 'Start again');
    await press(tag, 'Next');
    expect([tag.step, button(tag, 'Finish').ariaDisabled]).to.deep.equal([3, 'true']);
    await press(second, 'Show me');
    const finished = oneEvent(tag, 'reversi-finished');
    await press(tag, 'Finish');
    expect((await finished).detail).to.deep.equal({ mistakes: 1, shown: true });

    await press(tag, 'Repeat the lesson');
    await press(tag, 'Next');
    expect([tag.step, button(tag, 'Next').ariaDisabled]).to.deep.equal([2, 'true']);
  });

  it('leaves no spoken words behind for a later step, or for a puzzle that begins again', async () => {
    const tag = await lesson(
      '',
      '<section><reversi-puzzle solution="f5"></reversi-puzzle></section><section></section>',
    );
    const puzzle = tag.querySelector('reversi-puzzle');
    const said = ({ shadowRoot }) =>
      [...shadowRoot.querySelector('[aria-live]').children].map((each) => each.textContent);
    await press(tag, 'Next');
    await puzzle.attempt('f5');
    expect([said(tag).length, said(puzzle)]).to.deep.equal([1, ['You played f5, flipping e5. Yes, f5. Solved!']]);
    await press(tag, 'Next');
    expect(said(tag)).to.deep.equal([]);
    await press(tag, 'Finish');
    await press(tag, 'Repeat the lesson');
    expect([said(tag), said(puzzle)]).to.deep.equal([[], []]);
  });

  it('takes a step from the host, also before its sections arrive', async () => {
    const tag = await lesson('step="9"', '');
    tag.innerHTML = SECTIONS;
    await Promise.resolve();
    await tag.updateComplete;
    expect([tag.step, visible(tag), tag.heard]).to.deep.equal([3, [0, 3], []]);
  });

  it('does not wait for a puzzle that cannot be shown', async () => {
    const tag = await lesson(
      '',
      '<section><reversi-puzzle solution="a1"></reversi-puzzle></section><section></section>',
    );
    await tag.querySelector('reversi-puzzle').updateComplete;
    await press(tag, 'Next');
    expect(tag.step).to.equal(2);
  });

  it('says so if it has no sections, and still shows its content', async () => {
    const tag = await lesson('', '<div><section>One</section></div>');
    expect(words(tag, 'error')).to.contain('Put each step in a <section>');
    expect([visible(tag), errorCodes(tag)]).to.deep.equal([[0], ['bad-lesson']]);
  });
});

describe('every tag', () => {
  it('fits a grid or flex parent of 360 px, and fills one that shrinks to fit', async () => {
    const tags = [
      '<reversi-board></reversi-board>',
      '<reversi-replay>f5</reversi-replay>',
      '<reversi-puzzle solution="f5"></reversi-puzzle>',
      '<reversi-lesson><section><reversi-replay>f5</reversi-replay></section></reversi-lesson>',
    ];
    for (const markup of tags) {
      for (const display of ['grid', 'flex', 'inline-block']) {
        const size = display === 'inline-block' ? 'max-width' : 'width';
        const parent = await mount(
          `<div style="display: ${display}; ${size}: 360px"><article>${markup}</article></div>`,
        );
        const tag = parent.firstChild.firstChild;
        await tag.updateComplete;
        expect([tag.offsetWidth, parent.scrollWidth], `${markup} in ${display}`).to.deep.equal([360, 360]);
      }
    }
  });
});
