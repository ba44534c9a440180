import { CORNERS, type Side } from '../../engine/notation.js';
import type { PlayedMove } from '../../engine/replay.js';
import type { Edition } from '../../model/editions.js';
import { hasOnlyOneMove } from '../../model/helps.js';
import type { Mode } from '../../model/modes.js';
import type { Round } from '../../model/round.js';
import { describePlacement } from '../board/reports.js';
import { sideName } from '../board/speech.js';
import type { GameContext } from '../board/state.js';
import { joinSentences } from '../shared/sentences.js';
import type { GameText } from './texts.js';

/** From this many empty squares every adviser sees to the end. */
const EXACT_HINT_EMPTIES = 8;

/** The name of the host's opponent, if that is who is playing. */
const hostOpponentName = ({ mode, rules }: Round): string | undefined =>
  mode === 'opponent' ? rules.opponentName : undefined;

export const modeNameWithLevel = (text: GameText, mode: Mode, level?: number): string =>
  level ? text(`${mode}AtLevel` as 'rivalAtLevel', { level }) : text(mode);

export const modeName = (text: GameText, round: Round): string =>
  hostOpponentName(round) ?? modeNameWithLevel(text, round.mode, round.level);

/** Puts one round into words, written and spoken. */
export class RoundDescriber {
  readonly #text: GameText;
  readonly #edition: Edition;
  readonly #round: Round;

  constructor(text: GameText, edition: Edition, round: Round) {
    this.#text = text;
    this.#edition = edition;
    this.#round = round;
  }

  side(side: Side): string {
    return sideName(this.#text, this.#edition, side);
  }

  /** You or Computer, or the side's own name when two people play. */
  player(side: Side): string {
    const { human } = this.#round;
    if (!human) return this.side(side);
    return side === human ? this.#text('you') : (hostOpponentName(this.#round) ?? this.#text('computer'));
  }

  /** The same, with the computer's level. */
  playerAndLevel(side: Side): string {
    const { human, mode, level } = this.#round;
    if (!human || side === human || hostOpponentName(this.#round)) return this.player(side);
    return level ? modeName(this.#text, this.#round) : `${this.player(side)} (${this.#text(mode)})`;
  }

  move({ side, square, flipped }: PlayedMove): string {
    const key = side === this.#round.human ? 'youPlayed' : 'theyPlayed';
    return this.#text(key, { name: this.#subject(side), square, count: flipped.length });
  }

  /** A spoken move, with how many it flipped. */
  spokenMove(step: PlayedMove): string {
    return joinSentences(this.move(step), CORNERS.includes(step.square) && this.#text('cornerTaken'));
  }

  /** A spoken move, with the squares that it flipped. */
  spokenMoveInFull(step: PlayedMove): string {
    return describePlacement(this.#text, { context: this.context, edition: this.#edition }, step);
  }

  /** What the board needs for its reports. */
  get context(): GameContext {
    const { human, result } = this.#round;
    const name = (side: Side): string => (side === human ? this.player(side) : this.#subject(side));
    return {
      you: human,
      names: { black: name('black'), white: name('white') },
      standing: joinSentences(!result && this.score, this.turn),
    };
  }

  pass(side: Side): string {
    return side === this.#round.human
      ? this.#text('youPassed')
      : this.#text('theyPassed', { name: this.#subject(side) });
  }

  /** The latest pass since a person last moved. */
  get standingPass(): string | undefined {
    const { steps, placed } = this.#round;
    const since = steps.slice(placed.length ? steps.indexOf(placed[placed.length - 1]) : -1);
    const side = since.findLast((step) => step.passed)?.passed;
    return side ? this.pass(side) : undefined;
  }

  get lastMove(): string | undefined {
    const step = this.#round.steps.at(-1);
    return step && this.move(step);
  }

  get seat(): string | undefined {
    const { human } = this.#round;
    return human ? this.#text('youAre', { side: this.side(human) }) : undefined;
  }

  get hint(): string | undefined {
    const round = this.#round;
    if (!round.hint) return undefined;
    if (hasOnlyOneMove(round)) return this.#text('onlyMove');
    const { black, white } = round.position.count();
    return this.#text(64 - black - white <= EXACT_HINT_EMPTIES ? 'hintShown.exact' : 'hintShown');
  }

  get score(): string {
    const { black: blackCount, white: whiteCount } = this.#round.position.count();
    return this.#text('score', { black: this.player('black'), blackCount, white: this.player('white'), whiteCount });
  }

  get legalMoves(): string | undefined {
    const { position, isPersonsTurn } = this.#round;
    return isPersonsTurn ? this.#text('legalMoves', { squares: position.legalMoves().join(', ') }) : undefined;
  }

  /** Whose turn it is, or the result with both counts. */
  get turn(): string {
    const { position, human, result, isPersonsTurn } = this.#round;
    if (position.turn) {
      if (human && isPersonsTurn) return this.#text('yourTurn');
      if (human && !hostOpponentName(this.#round)) return this.#text('computerTurn');
      return this.#text('sideTurn', { side: this.player(position.turn) });
    }
    const { black, white } = position.count();
    const [first, second] = result === 'black' ? [black, white] : [white, black];
    return this.#text('finalScore', { result: this.result, first, second });
  }

  get result(): string {
    const { result, human } = this.#round;
    if (!result || result === 'draw') return this.#text('draw');
    return result === human ? this.#text('youWin') : this.#text('theyWin', { name: this.#subject(result) });
  }

  get waiting(): string {
    const name = hostOpponentName(this.#round);
    return name ? this.#text('waitingFor', { name }) : this.#text('thinking');
  }

  get stall(): string {
    return this.#text('opponentFailed', { name: modeName(this.#text, this.#round) });
  }

  /** Why the board is not full, if it is not. */
  get earlyEnd(): string | undefined {
    const { black, white } = this.#round.position.count();
    return this.#round.result && black + white < 64 ? this.#text('nobodyCanMove') : undefined;
  }

  get prize(): string | undefined {
    const { prize } = this.#round;
    return prize ? this.#text('prizeWon', { count: prize }) : undefined;
  }

  /** A player at the head of a sentence, where some languages need an article. */
  #subject(side: Side): string {
    return this.#round.human && !hostOpponentName(this.#round) ? this.#text('computer.subject') : this.player(side);
  }
}
