// Reviews of one side's moves, which cost half of a whole game's.
import { parseTranscript, quoteForError, type Side } from '../../engine/notation.js';
import { Position } from '../../engine/position.js';
import { playMoves, type PlayedMove } from '../../engine/replay.js';
import type { GameApi } from '../../plugins/plugin.js';
import { asRecord } from '../../runtime/fields.js';
import type { FinishedGame } from '../games/game-list.js';
import type { ReviewSearcher } from '../review/move-scores.js';
import { judgeMove, validateGameToReview, type AnalysedMove } from '../review/review-game.js';
import { costliestHabit, GAMES_PER_HABIT, type Habit } from './habit.js';
import { storeReview } from './store-review.js';
import { countMistakesByIdea } from './tally.js';

/** One at a time, so that it keeps a single worker busy. */
export async function judgeMoves(
  searches: ReviewSearcher,
  steps: readonly PlayedMove[],
  signal?: AbortSignal,
): Promise<AnalysedMove[]> {
  const findings: AnalysedMove[] = [];
  for (const step of steps) findings.push(await judgeMove(searches, step, signal));
  return findings;
}

/** The moves that a host's `{ start, moves, side }` had that side choose. Throws a RangeError for anything else. */
function chosenMoves(game: unknown): PlayedMove[] {
  const { start, moves, randomMoves } = validateGameToReview(game);
  const { side } = asRecord(game);
  if (side !== 'black' && side !== 'white')
    throw new RangeError(`${quoteForError(side)} is not a side: use black or white`);
  return playMoves(start, moves)
    .slice(randomMoves)
    .filter((step) => step.side === side);
}

export async function habitOfGames(
  searches: ReviewSearcher,
  games: unknown,
  signal?: AbortSignal,
): Promise<Habit | null> {
  if (!Array.isArray(games)) throw new RangeError(`${quoteForError(games)} is not a list of games`);
  signal?.throwIfAborted();
  const tallies = [];
  for (const steps of games.slice(-GAMES_PER_HABIT).map(chosenMoves))
    tallies.push(await countMistakesByIdea(await judgeMoves(searches, steps, signal)));
  return costliestHabit(tallies);
}

function movesBy(side: Side | null, transcript: string): PlayedMove[] | undefined {
  try {
    return playMoves(Position.start, parseTranscript(transcript)).filter((step) => step.side === side);
  } catch {
    return undefined;
  }
}

/** Reviews the first of `games` that is not damaged, and stores what it finds. */
export async function reviewNextGame(
  searches: ReviewSearcher,
  games: readonly FinishedGame[],
  write: GameApi['write'],
  signal: AbortSignal,
): Promise<void> {
  for (const { id, human, transcript } of games) {
    const steps = movesBy(human, transcript);
    if (!steps) continue;
    const moves = await judgeMoves(searches, steps, signal);
    await storeReview(write, (game) => game.id === id && game.transcript === transcript, moves);
    return;
  }
}
