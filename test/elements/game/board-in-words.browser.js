import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { browserStore } from '../../../src/storage/browser-store.js';
import * as rules from '../../support/array-rules.js';
import { parseOverview, parseSquares } from '../../support/listener.js';
import { button, cell, find, mount, textOf, until } from './support.js';

const SQUARES = Array.from({ length: 64 }, (_, index) => rules.nameOf(index));
const START = `${'-'.repeat(27)}OX------XO${'-'.repeat(27)} X`;

const isCorner = (square) => /[ah][18]/.test(square);

/** Opens the sheet as a touch screen reader does, by activating buttons. `next` gives each message once, in order. */
async function openSheet(game) {
  const messages = [];
  new MutationObserver((changes) => {
    messages.push(...changes.flatMap(({ addedNodes }) => Array.from(addedNodes, textOf)));
  }).observe(find(game, '[aria-live]'), { childList: true });
  const next = async () => {
    await until(() => messages.length, 'a message');
    const message = messages.shift();
    return message.startsWith('New game') ? next() : message;
  };

  const control = find(game, 'reversi-words');
  await control.updateComplete;
  control.focus();
  control.shadowRoot.querySelector('button').click();
  await until(() => find(game, 'reversi-words-sheet')?.hasUpdated);
  const sheet = find(game, 'reversi-words-sheet').shadowRoot;
  const buttons = (name) => [...sheet.querySelectorAll('button')].filter((each) => textOf(each).startsWith(name));
  const press = (name) => {
    buttons(name)[0].click();
    return next();
  };
  return { sheet, buttons, press, next };
}

/** A round as the rules say it must be, from nothing but the moves that were told. The person is black. */
class Referee {
  cells = rules.read(START).cells;
  turn = 1;
  moves = [];

  flipsAt(square) {
    return rules
      .flips(this.cells, this.turn, SQUARES.indexOf(square))
      .sort((a, b) => a - b)
      .map(rules.nameOf);
  }

  get legal() {
    return rules.moves(this.cells, this.turn).map(rules.nameOf);
  }

  get counts() {
    return [1, -1].map((side) => this.cells.filter((each) => each === side).length);
  }

  /** Checks the announcement of a move, and makes that move. */
  hear(message) {
    const side = this.turn;
    const [square] = parseSquares(message);
    const [name, other] = side === 1 ? ['You', 'Computer'] : ['Computer', 'You'];
    const flipped = this.flipsAt(square);
    const corner = isCorner(square) ? ' Corner taken.' : '';
    expect(this.legal).to.include(square);
    this.cells = rules.play(this.cells, side, SQUARES.indexOf(square));
    this.turn = rules.mover(this.cells, -side);
    this.moves.push(`${name} ${square}`);
    const hasPassed = this.turn === side;
    this.lastMove = `${name} played ${square}, flipping ${flipped.join(', ')}.${corner}${hasPassed ? ` ${other} passed.` : ''}`;

    const pass = hasPassed ? ` ${other} had no move and passed.` : '';
    const told = `${name} played ${square}, flipping ${flipped.length}.${corner}${pass} ${this.standing}`;
    expect(this.turn ? message : message.slice(0, told.length)).to.equal(told);
  }

  get standing() {
    if (this.turn) return this.turn === 1 ? 'Your turn.' : 'Computer’s turn.';
    const [yours, theirs] = this.counts;
    if (yours === theirs) return `A draw, ${yours} to ${theirs}.`;
    return yours > theirs ? `You win, ${yours} to ${theirs}.` : `Computer wins, ${theirs} to ${yours}.`;
  }
}

describe('Board in words, in the game', () => {
  it('plays a whole round against Medium, and all that it tells is true', async function () {
    this.timeout(120_000);
    const game = await mount({ mode: 'medium' });
    const { sheet, buttons, press, next } = await openSheet(game);
    const referee = new Referee();

    async function checkReports() {
      const { cells, moves, legal, counts, turn, standing, lastMove = 'No last move.' } = referee;
      expect(parseOverview(await press('Overview'), { yours: 1, theirs: -1 })).to.deep.equal(cells);
      expect(await press('Last move')).to.equal(lastMove);
      expect(await press('Moves so far')).to.equal(
        moves.length ? `Moves so far: ${moves.join(', ')}.` : 'No moves yet.',
      );
      const score = `You ${counts[0]}, Computer ${counts[1]}. ${standing} Legal moves: ${legal.join(', ')}.`;
      expect(await press('Score')).to.equal(turn ? score : standing);
    }

    while (referee.turn) {
      await checkReports();
      const { legal } = referee;
      const offers = buttons('Play').map(textOf);
      expect(textOf(sheet.querySelector('h4'))).to.match(new RegExp(`^Your ${legal.length} moves?$`));
      expect(offers.map(parseSquares)).to.deep.equal(legal.map((square) => [square, ...referee.flipsAt(square)]));
      expect(offers.map((offer) => offer.includes('corner'))).to.deep.equal(legal.map(isCorner));

      const choice = legal.find(isCorner) ?? legal[referee.moves.length % legal.length];
      const message = await press(`Play ${choice}`);
      expect(parseSquares(message)).to.deep.equal([choice]);
      referee.hear(message);
      while (referee.turn === -1) referee.hear(await next());
    }

    await checkReports();
    expect(buttons('Play')).to.have.length(0);
    expect(textOf(sheet.activeElement.nextElementSibling)).to.equal(referee.standing);
    expect(game.state.position).to.equal(rules.write(referee.cells, 0));
  });

  it('closes on Escape, with focus back on its control, and when the screen changes', async () => {
    const game = await mount({ mode: 'easy' });
    await openSheet(game);
    await until(() => game.shadowRoot.activeElement === button(game, 'Close'));
    await sendKeys({ press: 'Escape' });
    await until(() => game.shadowRoot.activeElement === find(game, 'reversi-words'));
    await openSheet(game);
    await game.menu();
    expect(game.shadowRoot.querySelectorAll('dialog')).to.have.length(0);
  });

  it('calls the pieces yours and theirs from either seat, but not between two players', async () => {
    const names = async (properties) => {
      const game = await mount(properties);
      return ['d4', 'e4'].map((square) => cell(game, square).ariaLabel);
    };
    expect(await names({ mode: 'easy' })).to.deep.equal(['d4, theirs', 'e4, yours']);
    expect(await names({ mode: 'easy', moves: 'f5' })).to.deep.equal(['d4, yours', 'e4, theirs']);
    expect(await names({ mode: 'two-players' })).to.deep.equal(['d4, Sapphire', 'e4, Ruby']);
  });

  for (const [edition, mode, saved] of [
    ['nook', 'easy', true],
    ['arcade', 'casual', undefined],
  ]) {
    it(`names the flipped squares in the ${edition} once asked, in the next tag too`, async () => {
      const stored = () =>
        new Promise((resolve) => void browserStore.update(['settings'], ([value]) => resolve(value?.namesFlips)));
      const before = await stored();
      const isOn = (game) => find(game, '[role=switch]').ariaChecked === 'true';
      const first = await mount({ edition, mode });
      await openSheet(first);
      expect(isOn(first)).to.equal(false);
      button(first, 'Always name').click();
      expect(await stored()).to.deep.equal(saved ?? before);
      first.remove();

      const second = await mount({ edition, mode });
      const { press, next } = await openSheet(second);
      await until(() => isOn(second));
      expect(await press('Play f5')).to.equal('You played f5, flipping e5. Computer’s turn.');
      expect(await next()).to.match(/^Computer played \w\d, flipping \w\d\. Your turn\.$/);
      button(second, 'Always name').click();
      await stored();
    });
  }
});
