// The Nook's rules for coins, records and rounds, stated plainly. It shares no code with src.
import { mover, moves, nameOf, play, read, write } from '../support/array-rules.js';

const START = read(`${'-'.repeat(27)}OX------XO${'-'.repeat(27)} X`);
const PRIZES = { easy: { won: 5, drawn: 2 }, hard: { won: 25, drawn: 15 } };

/** A board is `{ cells, side, legal, transcript }`, and `before` is the board it came from. */
const boardOf = (cells, side, transcript, before) => ({ cells, side, transcript, before, legal: moves(cells, side) });

const known = new Map([['', boardOf(START.cells, 1, '')]]);

export function boardAfter(transcript) {
  if (!known.has(transcript)) {
    const before = boardAfter(transcript.slice(0, -2));
    const cells = play(
      before.cells,
      before.side,
      before.legal.find((index) => transcript.endsWith(nameOf(index))),
    );
    known.set(transcript, boardOf(cells, mover(cells, -before.side), transcript, before));
  }
  return known.get(transcript);
}

export const positionOf = ({ cells, side }) => write(cells, side);

export class Model {
  gifts = 0;
  prizes = 0;
  fees = 0;
  records = {
    easy: { won: 0, drawn: 0, lost: 0 },
    hard: { won: 0, drawn: 0, lost: 0 },
    'two-players': { black: 0, drawn: 0, white: 0 },
  };
  computerOpens = false;
  isGiftDue = false;
  mode = null;

  /** A round is `{ board, human, hinted }`, with `human` 1, -1, or 0 for two players. `note` hears what happens. */
  constructor(start, rounds, reply, note) {
    Object.assign(this, { start, rounds, reply, note });
  }

  get balance() {
    return this.start + this.gifts + this.prizes - this.fees;
  }

  get round() {
    return this.rounds[this.mode];
  }

  get isComputersTurn() {
    const { board, human } = this.round;
    return human !== 0 && board.side === -human;
  }

  /** The boards on which a person placed a gem, latest first. */
  get placed() {
    const boards = [];
    for (let { before } = this.round.board; before; { before } = before) {
      if (before.side !== -this.round.human) boards.push(before);
    }
    return boards;
  }

  /** A round in which the person has not moved follows the opener flag. */
  get isMisseated() {
    return !this.placed.length && this.round.human === (this.computerOpens ? 1 : -1);
  }

  get outcome() {
    const { board, human } = this.round;
    if (board.side) return null;
    const winner = Math.sign(board.cells.reduce((sum, cell) => sum + cell));
    if (!winner) return 'drawn';
    if (!human) return winner > 0 ? 'black' : 'white';
    return winner === human ? 'won' : 'lost';
  }

  place(square) {
    const { round } = this;
    round.board = boardAfter(round.board.transcript + square);
    const { outcome } = this;
    if (!outcome) return;
    this.note(outcome);
    this.records[this.mode][outcome]++;
    if (!round.human) return;
    this.prizes += PRIZES[this.mode][outcome] ?? 0;
    round.flagBefore = this.computerOpens;
    this.computerOpens = round.human === 1;
  }

  letComputerMove() {
    while (this.mode && this.isComputersTurn) this.place(this.reply(this.round.board));
  }

  pay(price) {
    if (!this.round.human || !price) return true;
    const canPay = this.balance >= price;
    this.note(canPay ? `paid ${price}` : 'refused');
    if (canPay) this.fees += price;
    return canPay;
  }

  begin(human = this.computerOpens ? -1 : 1) {
    this.rounds[this.mode] = { board: boardAfter(''), human: this.mode === 'two-players' ? 0 : human, hinted: [] };
  }

  collectGift() {
    if (!this.isGiftDue) return;
    this.note('gift');
    this.gifts += 30;
    this.isGiftDue = false;
  }

  play(square) {
    if (!this.mode || this.isComputersTurn || !this.round.board.legal.map(nameOf).includes(square)) return false;
    this.place(square);
    return true;
  }

  hint() {
    if (!this.mode || this.isComputersTurn || this.outcome) return false;
    const { board, hinted } = this.round;
    if (!this.pay(hinted.includes(positionOf(board)) || board.legal.length === 1 ? 0 : 15)) return false;
    hinted.push(positionOf(board));
    return true;
  }

  undo() {
    if (!this.mode) return false;
    const { round, outcome, placed } = this;
    if (!placed.length || (round.human && outcome && outcome !== 'lost') || !this.pay(10)) return false;
    if (outcome) this.records[this.mode][outcome]--;
    if (outcome === 'lost') {
      this.note('reopened');
      this.computerOpens = round.flagBefore;
    }
    [round.board] = placed;
    return true;
  }

  restart() {
    if (!this.mode || !this.pay(this.outcome || this.placed.length <= 1 ? 0 : 5)) return false;
    this.begin(this.outcome ? undefined : this.round.human);
    return true;
  }

  enter(mode) {
    this.mode = mode;
    if (!this.round || this.outcome || this.isMisseated) this.begin();
    return true;
  }

  leave() {
    this.mode = null;
    this.collectGift();
    return true;
  }

  reload(mode) {
    this.mode = mode;
    if (mode && (!this.round || this.isMisseated)) this.begin();
    this.collectGift();
  }
}
