import { expect, fixture, html } from '@open-wc/testing';
import '../../../src/index.js';
import { click, textOf } from '../game/support.js';

const buttons = (menu) => [...menu.shadowRoot.querySelectorAll('button')];

describe('the menu alone', () => {
  it('fires the mode of each button', async () => {
    const menu = await fixture(html`<reversi-menu></reversi-menu>`);
    const chosen = [];
    menu.parentElement.addEventListener('reversi-mode', ({ detail }) => chosen.push(detail.mode));
    for (const button of buttons(menu)) await click(button);
    expect(chosen).to.deep.equal(['easy', 'medium', 'hard', 'two-players']);
  });

  it('shows the records it is given, and none for what is missing or unsound', async () => {
    const records = { easy: { won: 12, drawn: 1, lost: 2 }, hard: { won: '<b>9</b>', lost: 3 } };
    const [easy, medium, hard] = buttons(await fixture(html`<reversi-menu .records=${records}></reversi-menu>`));
    expect(textOf(easy)).to.match(/12 won.*1 drawn.*2 lost/);
    expect(textOf(medium)).to.match(/0 won.*0 drawn.*0 lost/);
    expect(textOf(hard)).to.match(/0 won.*0 drawn.*3 lost/);
  });
});
