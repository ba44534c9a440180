import { sideName } from '../../elements/board/speech.js';
import { opponent, type Side } from '../../engine/notation.js';
import type { Edition } from '../../model/editions.js';
import { isMistake, reasonFor, slipOf } from './mistakes.js';
import { scoreFor, type Study } from './study.js';
import type { ReviewText } from './texts.js';

/** A headline, and the sentences under it. */
export interface Verdict {
  title: string;
  detail: string;
}

const SUMMARY_EVERY = 10;
const SLIP_TOPICS = { WinToLoss: 'Win', WinToDraw: 'Win', DrawToLoss: 'Draw', Lead: 'Lead' } as const;

const sentences = (...parts: (string | false | null | undefined)[]): string => parts.filter(Boolean).join(' ');

/** Puts a study into words. `number` is how many moves have been played. */
export class Commentary {
  readonly #text: ReviewText;
  readonly #edition: Edition;
  readonly #study: Study;
  readonly #human: Side | null;

  constructor(text: ReviewText, edition: Edition, study: Study, human: Side | null) {
    this.#text = text;
    this.#edition = edition;
    this.#study = study;
    this.#human = human;
  }

  ahead(side: Side): string {
    return side === this.#human
      ? this.#text('reviewYouAhead')
      : this.#text('reviewAhead', { name: this.#player(side) });
  }

  place(number: number): string {
    const total = this.#study.moves.length;
    return number ? this.#text('reviewMove', { number, total }) : this.#text('reviewStart');
  }

  verdict(number: number): Verdict {
    const text = this.#text;
    if (!number) return { title: text('reviewStart'), detail: this.#next(0) };
    const judgement = this.#study.judgements[number - 1];
    if (!judgement) return { title: this.place(number), detail: this.#played(number) };

    const move = this.#study.moves[number - 1];
    const { square, side, before } = move;
    const { best, bestScore, score, exact } = judgement;
    const next = number === this.#study.moves.length && this.#next(number);
    if (best === square) {
      const title = text(before.legalMoves().length > 1 ? 'reviewBestMove' : 'reviewOnlyMove');
      return { title, detail: sentences(this.#played(number), this.#pass(number), next) };
    }

    const count = Math.max(1, Math.round(bestScore - score));
    const cost = text(exact ? 'reviewCostExact' : 'reviewCost', { best, count });
    if (!isMistake(judgement)) {
      return { title: text('reviewFair'), detail: sentences(this.#played(number), cost, this.#pass(number), next) };
    }
    const slip = slipOf(judgement);
    const reason = reasonFor(move, judgement);
    const values = { square, best, corner: '', reply: '', count, fewer: 0, ...reason };
    const why = reason && text(`reviewWhy${reason.kind}`, values);
    const outcome = slip && slip !== 'Lead' ? text(`reviewWhy${slip}`, values) : cost;
    // The reasons speak of "the opponent", which beside the computer's name would be the person.
    if (this.#human === opponent(side)) {
      return {
        title: text('reviewChance'),
        detail: sentences(this.#played(number), outcome, this.#pass(number), next),
      };
    }
    // Where the outcome changed hands again and again, only the last slip is headed as one.
    const topic = (this.#isDecisive(number) ? undefined : reason?.kind) ?? (slip ? SLIP_TOPICS[slip] : 'Costly');
    return { title: text(`review${topic}`), detail: sentences(why ?? this.#played(number), outcome, next) };
  }

  /** Who stands better, and whether that is an estimate, exact, or the result. */
  standing(number: number): string {
    const text = this.#text;
    const position = this.#study.positions[number];
    const standing = this.#study.standings[number];
    if (!position.turn) {
      const { black: blackCount, white: whiteCount } = position.count();
      const names = { black: this.#player('black'), white: this.#player('white') };
      return text('reviewOver', { score: text('score', { ...names, blackCount, whiteCount }) });
    }
    if (!standing) return '';
    const side = standing.score > 0 ? 'black' : 'white';
    const count = Math.round(scoreFor(side, standing.score));
    if (!count) return text(standing.exact ? 'reviewLevelExact' : 'reviewLevel');
    return text(standing.exact ? 'reviewStandingExact' : 'reviewStanding', { ahead: this.ahead(side), count });
  }

  /** All of a step, for the ear. */
  spoken(number: number): string {
    const { title, detail } = this.verdict(number);
    if (!number) return sentences(`${title}.`, detail, this.standing(number));
    const played = this.#played(number);
    if (!this.#study.judgements[number - 1]) return sentences(`${title}.`, played, this.standing(number));
    const heading = this.#text('reviewStep', { number, played, title });
    return sentences(heading, detail.replace(played, '').trim(), this.standing(number));
  }

  /** The graph, for those who cannot see it. */
  get summary(): string {
    const numbers = [...this.#study.positions.keys()].filter(
      (number, _, { length }) => (number && number % SUMMARY_EVERY === 0) || number === length - 1,
    );
    return sentences(
      this.#text('reviewGraph'),
      ...numbers.map((number) => `${this.place(number)}. ${this.standing(number)}`),
    );
  }

  #isDecisive(number: number): boolean {
    const { moves, judgements } = this.#study;
    const { side } = moves[number - 1];
    return (
      judgements.findLastIndex((each, at) => moves[at].side === side && each?.exact && slipOf(each)) === number - 1
    );
  }

  #player(side: Side): string {
    if (this.#human) return this.#text(side === this.#human ? 'you' : 'computer');
    return sideName(this.#text, this.#edition, side);
  }

  #played(number: number): string {
    const { side, square } = this.#study.moves[number - 1];
    return this.#text(side === this.#human ? 'reviewYouPlayed' : 'reviewPlayed', { name: this.#player(side), square });
  }

  #pass(number: number): string | undefined {
    const { side, after } = this.#study.moves[number - 1];
    if (after.turn !== side) return undefined;
    const passer = opponent(side);
    return passer === this.#human ? this.#text('youPassed') : this.#text('theyPassed', { name: this.#player(passer) });
  }

  #next(number: number): string {
    const { turn } = this.#study.positions[number];
    const best = this.#study.standings[number]?.move;
    return turn && best ? this.#text('reviewNext', { side: sideName(this.#text, this.#edition, turn), best }) : '';
  }
}
