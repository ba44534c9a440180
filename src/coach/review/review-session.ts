import type { Side, Square } from '../../engine/notation.js';
import { countEmpties, Position } from '../../engine/position.js';
import type { Game } from '../../files/index.js';
import { MoveTreeCursor } from '../../study/cursor.js';
import { EXACT_SOLVE_EMPTIES } from '../search/limits.js';
import type { ScoredMove } from '../search/repeatable.js';
import { recheckWithDeeperSearch, type ReviewSearcher } from './move-scores.js';
import { identifyOpening } from './openings.js';
import { analyseGame, type AnalysedGame } from './review-game.js';
import { turningPoints } from './turning-points.js';
import { verdictOnMove, type Verdict } from './verdicts.js';

/** Who stands better in a position. */
export interface Advantage {
  /** Black's final lead, in whole pieces. */
  score: number;
  exact: boolean;
  best?: Square;
}

const QUICK_DEPTH = 4;
/** Drawing the graph costs about as much as searching a position. */
const REDRAW_EVERY = 6;

/** Turns black's score into a side's own, or back. */
export const scoreForSide = (side: Side | null, score: number): number => (side === 'white' ? 0 - score : score);

function standingOf(position: Position, scores: readonly ScoredMove[]): Advantage {
  if (!position.turn) {
    const { black, white } = position.count();
    return { score: black - white, exact: true };
  }
  const { score, exact, best } = verdictOnMove(scores, scores[0].move);
  return { score: scoreForSide(position.turn, score), exact, best };
}

/** One game under review, and what has been found out about it so far. */
export class ReviewSession {
  /** Stands at the game's start. */
  readonly cursor: MoveTreeCursor;
  /** The start, then the position after each move. */
  readonly positions: Position[];
  readonly opening: string | null;
  /** The first of `positions` whose score will be exact, or -1. */
  readonly exactFrom: number;
  /** For each of `positions`: first from a quick search, then as the verdicts have it. */
  readonly standings: (Advantage | undefined)[] = [];
  findings?: AnalysedGame;
  /** The numbers of the moves that mattered most. */
  points: number[] = [];
  /** From 0 to 1. */
  progress = 0;
  hasFailed = false;
  /** Whether the person has been through the turning points. */
  hasSeenPoints = false;

  readonly #searches: ReviewSearcher;

  /** @param learner The person's side, if they played the computer. */
  constructor(
    readonly game: Game,
    readonly learner: Side | null,
    searches: ReviewSearcher,
  ) {
    this.#searches = searches;
    this.cursor = MoveTreeCursor.open(game);
    this.positions = [game.start, ...this.cursor.mainLine.map(({ after }) => after)];
    this.opening = identifyOpening(this.positions);
    this.exactFrom = this.positions.findIndex((position) => countEmpties(position) <= EXACT_SOLVE_EMPTIES);
  }

  /** The position string of the game's start, unless that is the usual one. */
  get start(): string | undefined {
    const start = String(this.game.start);
    return start === String(Position.start) ? undefined : start;
  }

  /** The verdict on another move in place of the game's move `number`, as the finished review would give it. */
  async judgeInstead(number: number, square: Square): Promise<Verdict> {
    const { moves, scores } = this.findings as AnalysedGame;
    const known = scores[number - 1];
    if (square === known[0].move) return verdictOnMove(known, square);
    // Should the search fail, the scores already known still give an answer.
    const deeper = await recheckWithDeeperSearch(this.#searches, moves[number - 1].before, known, square).catch(
      () => known,
    );
    return verdictOnMove(deeper, square);
  }

  /** A quick pass for the graph, then the review itself. Rejects once `signal` aborts. */
  async run(signal: AbortSignal, onChange: () => void): Promise<AnalysedGame> {
    const { positions } = this;
    for (const [index, position] of positions.entries()) {
      // All end on the same side, or the graph would zigzag.
      const depth = QUICK_DEPTH - (countEmpties(position) % 2);
      this.standings[index] ??= standingOf(
        position,
        await this.#searches.scoreMoves(String(position), { depth, signal }),
      );
    }
    onChange();
    let scored = 0;
    const onScores = (scores: ScoredMove[], index: number): void => {
      this.standings[index] = standingOf(positions[index], scores);
      this.progress = ++scored / positions.length;
      if (scored % REDRAW_EVERY === 0) onChange();
    };
    this.findings = await analyseGame(this.#searches, this.game, { signal, onScores });
    this.points = turningPoints(this.findings.moves, this.learner);
    return this.findings;
  }
}
