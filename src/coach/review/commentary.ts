import { sideName } from '../../elements/board/speech.js';
import { joinSentences } from '../../elements/shared/sentences.js';
import { otherSide, type Side, type Square } from '../../engine/notation.js';
import type { Position } from '../../engine/position.js';
import { playMoves, type PlayedMove } from '../../engine/replay.js';
import type { Edition } from '../../model/editions.js';
import type { MistakeExplanation, MoveExplanation } from '../ideas/idea.js';
import { explainMistake, IDEAS } from '../ideas/index.js';
import { formatSignedScore } from '../signed-score.js';
import type { AnalysedMove } from './review-game.js';
import { scoreForSide, type ReviewSession } from './review-session.js';
import type { ReviewText } from './texts.js';
import { costliestIdea } from './turning-points.js';
import { isMistake, outcomeChangeOf, type Verdict } from './verdicts.js';

/** A heading, and the sentences under it. */
export interface MoveComment {
  title: string;
  detail: string;
}

const SUMMARY_EVERY = 10;
/** A smaller estimate is too slight to be called a lead. */
const LEAD = 2;

export const describeMoveCost = (text: ReviewText, { square, loss: count, exact }: Verdict): string =>
  text(exact ? 'reviewLossExact' : 'reviewLoss', { square, count });

/** Puts a study into words. `number` is how many moves have been played. */
export class ReviewCommentary {
  readonly #text: ReviewText;
  readonly #edition: Edition;
  readonly #study: ReviewSession;
  readonly #opponent?: () => string;

  /** @param opponent Gives the name of the computer's level, if that is known. */
  constructor(text: ReviewText, edition: Edition, study: ReviewSession, opponent?: () => string) {
    this.#opponent = opponent;
    this.#text = text;
    this.#edition = edition;
    this.#study = study;
  }

  /** The name that a file gives a side, or else its colour. */
  side(side: Side): string {
    return this.#study.game[side] ?? this.pieces(side);
  }

  /** A side's colour, whatever its player is called. */
  pieces(side: Side): string {
    return sideName(this.#text, this.#edition, side);
  }

  /** As `side`, but You and the opponent's name where the person played the computer. */
  player(side: Side, computer: 'computer' | 'computer.subject' = 'computer.subject'): string {
    const { learner } = this.#study;
    if (!learner) return this.side(side);
    return side === learner ? this.#text('you') : (this.#opponent?.() ?? this.#text(computer));
  }

  /** Which pieces are whose, where the names alone do not tell. */
  colour(side: Side): string | undefined {
    const { learner, game } = this.#study;
    const colour = this.pieces(learner ?? side);
    if (learner) return this.#text('reviewYouAre', { side: colour });
    const name = game[side];
    // A file may call a player by the colour itself.
    if (!name || name.toLowerCase() === colour.toLowerCase()) return undefined;
    return this.#text('reviewTheyAre', { name, side: colour });
  }

  ahead(side: Side): string {
    const text = this.#text;
    return side === this.#study.learner ? text('reviewYouAhead') : text('reviewAhead', { name: this.player(side) });
  }

  place(number: number): string {
    const total = this.#study.game.moves.length;
    return number ? this.#text('reviewMove', { number, total }) : this.#text('reviewStart');
  }

  /** Who played where, and who then had to pass. */
  played({ side, square, passed }: PlayedMove): string {
    const text = this.#text;
    const { learner } = this.#study;
    return joinSentences(
      text(side === learner ? 'reviewYouPlayed' : 'reviewPlayed', { name: this.player(side), square }),
      passed && text(passed === learner ? 'youPassed' : 'theyPassed', { name: this.player(passed) }),
    );
  }

  /** How a mistake changed the outcome, if it provably did. */
  outcome(verdict: Verdict): string | undefined {
    const slip = outcomeChangeOf(verdict);
    return slip && this.#text(`reviewWhy${slip}`, verdict);
  }

  /** What kind of mistake a move was. */
  heading(move: AnalysedMove): string {
    const text = this.#text;
    const { reason, score, loss } = move;
    if (reason) return this.explanation(move).title;
    // Where the outcome changed hands again and again, only the last slip decided it.
    if (move === this.#study.findings?.moves.findLast(outcomeChangeOf))
      return text(outcomeChangeOf(move) === 'DrawToLoss' ? 'reviewDraw' : 'reviewWin');
    if (score + loss >= LEAD && score <= -LEAD) return text('reviewLead');
    if (score + loss <= -LEAD) return text('reviewFurtherBehind');
    return text(score >= LEAD ? 'reviewSmallerLead' : 'reviewCostly');
  }

  /** What Why shows of a mistake. Without a reason, that is the cost alone. */
  explanation(move: AnalysedMove): MistakeExplanation {
    const text = this.#text;
    const { before, side, square, best, score, loss, exact, reason } = move;
    if (reason) return explainMistake(reason, text, { side: this.pieces(side), other: this.pieces(otherSide(side)) });
    const panel = (shown: Square, lead: number, sentence: string): MoveExplanation => ({
      moves: playMoves(before, [shown]),
      marks: [],
      sentence,
      figure: formatSignedScore(lead),
      unit: text(exact ? 'unitLeadExact' : 'unitLead'),
    });
    return {
      title: this.heading(move),
      played: panel(square, score, joinSentences(text('whyDeep'), describeMoveCost(text, move))),
      better: panel(best, score + loss, text('whyDeepBetter', { better: best })),
    };
  }

  /** The one sentence to take away, once the review is finished. */
  get takeaway(): string | undefined {
    const { findings, learner, points } = this.#study;
    if (!findings) return undefined;
    const idea = costliestIdea(findings.moves, learner);
    if (idea) return this.#text(`${IDEAS[idea].textKey}Takeaway`);
    return this.#text(points.length ? 'reviewOnlyDeep' : 'reviewNoMistakes');
  }

  comment(number: number): MoveComment {
    const text = this.#text;
    const { cursor, findings, learner } = this.#study;
    if (!number) return { title: text('reviewStart'), detail: this.#next(0) };
    const played = this.played(cursor.mainLine[number - 1]);
    const move = findings?.moves[number - 1];
    if (!move) return { title: this.place(number), detail: played };
    if (move.random) return { title: text('reviewRandomMove'), detail: played };

    const { side, before, best, loss: count, exact } = move;
    const cost = count > 0 && text(exact ? 'reviewCostExact' : 'reviewCost', { best, count });
    const detail = joinSentences(
      played,
      cost,
      this.outcome(move),
      number === cursor.mainLine.length && this.#next(number),
    );
    if (isMistake(move))
      return {
        title:
          learner === otherSide(side)
            ? text('reviewChance', { name: this.player(side, 'computer') })
            : this.heading(move),
        detail,
      };
    if (count) return { title: text('reviewFair'), detail };
    return { title: text(before.legalMoves().length > 1 ? 'reviewBestMove' : 'reviewOnlyMove'), detail };
  }

  finalScore(position: Position): string {
    const { black: blackCount, white: whiteCount } = position.count();
    const names = { black: this.player('black', 'computer'), white: this.player('white', 'computer') };
    return this.#text('reviewOver', { score: this.#text('score', { ...names, blackCount, whiteCount }) });
  }

  /** Who stands better, and whether that is an estimate, exact, or the result. */
  standing(number: number): string {
    const text = this.#text;
    const position = this.#study.positions[number];
    const standing = this.#study.standings[number];
    if (!position.turn) return this.finalScore(position);
    if (!standing) return '';
    const side = standing.score > 0 ? 'black' : 'white';
    const count = scoreForSide(side, standing.score);
    if (!count) return text(standing.exact ? 'reviewLevelExact' : 'reviewLevel');
    return text(standing.exact ? 'reviewStandingExact' : 'reviewStanding', { ahead: this.ahead(side), count });
  }

  /** All of a step, for the ear. */
  spoken(number: number): string {
    const { title, detail } = this.comment(number);
    if (!this.#study.findings || !number) return joinSentences(`${title}.`, detail, this.standing(number));
    const played = this.played(this.#study.cursor.mainLine[number - 1]);
    const heading = this.#text('reviewStep', { number, played, title });
    return joinSentences(heading, detail.replace(played, '').trim(), this.standing(number));
  }

  /** The graph, for those who cannot see it. */
  get graph(): string {
    const numbers = [...this.#study.positions.keys()].filter(
      (number, _, { length }) => (number && number % SUMMARY_EVERY === 0) || number === length - 1,
    );
    return joinSentences(
      this.#text('reviewGraph'),
      ...numbers.map((number) => `${this.place(number)}. ${this.standing(number)}`),
    );
  }

  #next(number: number): string {
    const { turn } = this.#study.positions[number];
    const best = this.#study.findings && this.#study.standings[number]?.best;
    return turn && best ? this.#text('reviewNext', { side: this.side(turn), best }) : '';
  }
}
