import { expect, fixture, html } from '@open-wc/testing';
import { sendKeys, sendMouse } from '@web/test-runner-commands';
import { GAMES } from '../../support/games.js';
import { button, click, create, find, heard, mount, press, until } from './support.js';

const isOpen = async (game) => (await game.updateComplete, !!find(game, 'dialog'));

async function openRules(game) {
  await game.ready;
  await click(find(game, '.tools button'));
  await until(() => game.shadowRoot.activeElement === button(game, 'Close'));
}

describe('a dialog', () => {
  it('closes on Escape once Tab has left it, and leaves the host’s modal around it open', async () => {
    const modal = await fixture(html`<dialog style="width: 400px"><input aria-label="Name" /></dialog>`);
    const game = modal.insertBefore(create({ mode: 'easy' }), modal.firstChild);
    modal.showModal();
    await openRules(game);
    while (document.activeElement === game) await sendKeys({ press: 'Tab' });
    await sendKeys({ press: 'Escape' });
    expect([await isOpen(game), modal.open]).to.deep.equal([false, true]);
  });

  it('leaves Escape to another game, and to a host’s modal above it', async () => {
    const game = await mount({ mode: 'easy' });
    const other = await mount({ mode: 'easy' });
    await openRules(game);
    await openRules(other);
    await sendKeys({ press: 'Escape' });
    const modal = await fixture(html`<dialog><button>OK</button></dialog>`);
    modal.showModal();
    await sendKeys({ press: 'Escape' });
    expect([await isOpen(game), await isOpen(other), modal.open]).to.deep.equal([true, false, false]);
  });

  it('closes when a reply elsewhere ends the round that it asks about', async () => {
    const game = await mount({ mode: 'easy', replyDelay: 60_000 });
    const round = { id: 'a', mode: 'easy', human: 'black', transcript: GAMES.E.slice(0, -2), changes: 5, playedAt: 9 };
    const save = { ...JSON.parse(await game.exportSave()), rounds: [round] };
    await game.importSave(JSON.stringify(save));
    await press(game, 'Restart');
    expect(await isOpen(game)).to.equal(true);
    const logs = { other: { items: { a: { number: 1, outcome: 'easy lost' } } } };
    await game.importSave(JSON.stringify({ ...save, logs, rounds: [{ ...round, transcript: GAMES.E }] }));
    expect([game.state.result, await isOpen(game)]).to.deep.equal(['white', false]);
  });

  it('closes with its screen, and on a tap outside it but not inside', async () => {
    const game = await mount({ mode: 'easy' });
    await openRules(game);
    await game.back();
    expect(await isOpen(game)).to.equal(false);
    await openRules(game);
    await click(find(game, 'dialog h3'));
    expect(await isOpen(game)).to.equal(true);
    const { x, y } = game.getBoundingClientRect();
    await sendMouse({ type: 'click', position: [Math.round(x + 3), Math.round(y + 3)] });
    expect(await isOpen(game)).to.equal(false);
  });
});

describe('the Nook’s house', () => {
  it('asks before it drops a round against the host’s opponent', async () => {
    const game = await mount({ homeHref: '#home', opponent: { name: 'Far', move: () => new Promise(() => {}) } });
    game.addEventListener('reversi-home', (event) => event.preventDefault());
    await game.play('f5');
    await click(find(game, 'a.tool'));
    expect([await isOpen(game), heard(game, 'home').length]).to.deep.equal([true, 0]);
    await press(game, 'Leave');
    expect(heard(game, 'home')).to.have.length(1);
  });
});

describe('the Arcade’s house', () => {
  const mountArcade = () => mount({ edition: 'arcade', homeHref: '#home', guidebookHref: '#guidebook' });
  afterEach(() => history.replaceState(null, '', location.pathname + location.search));

  it('leaves an untouched board at once', async () => {
    const game = await mountArcade();
    await click(find(game, 'a.tool'));
    await until(() => location.hash === '#home');
    expect(heard(game, 'home')).to.have.length(1);
  });

  it('asks before it drops a game in progress, and a host can still route it', async () => {
    const game = await mountArcade();
    await game.play('f5');
    const answer = async (name) => {
      await click(find(game, 'a.tool'));
      await press(game, name);
      return [heard(game, 'home').length, location.hash];
    };
    expect(await answer('Keep playing')).to.deep.equal([0, '']);
    game.addEventListener('reversi-home', (event) => event.preventDefault(), { once: true });
    expect(await answer('Leave')).to.deep.equal([1, '']);
    expect(await answer('Leave')).to.deep.equal([2, '#home']);
  });

  it('leads a header that Tab crosses from left to right', async () => {
    const game = await mountArcade();
    game.innerHTML = '<button slot="actions">Install</button>';
    find(game, 'a.tool').focus();
    const lefts = [];
    while (lefts.length < 3) {
      lefts.push((game.shadowRoot.activeElement ?? document.activeElement).getBoundingClientRect().left);
      await sendKeys({ press: 'Tab' });
    }
    expect(lefts[0]).to.be.below(lefts[1]);
    expect(lefts[1]).to.be.below(lefts[2]);
  });
});
