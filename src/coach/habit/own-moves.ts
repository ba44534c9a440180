// Reviews of one side's moves, which cost half of a whole game's.
import { parseTranscript, quote, type Side } from '../../engine/notation.js';
import { Position } from '../../engine/position.js';
import { playOut, type PlayedMove } from '../../engine/replay.js';
import type { GameApi } from '../../plugins/plugin.js';
import { fieldsOf } from '../../runtime/fields.js';
import type { FinishedGame } from '../games/game-list.js';
import { checkGame, judgeMove, type AnalysedMove, type Searches } from '../review/review-game.js';
import { HABIT_GAMES, habitIn, type Habit } from './habit.js';
import { storeReview } from './notes.js';
import { countMistakesByIdea } from './tally.js';

/** One at a time, so that it keeps a single worker busy. */
export async function judgeMoves(
  searches: Searches,
  steps: readonly PlayedMove[],
  signal?: AbortSignal,
): Promise<AnalysedMove[]> {
  const findings: AnalysedMove[] = [];
  for (const step of steps) findings.push(await judgeMove(searches, step, signal));
  return findings;
}

/** The moves that a host's `{ start, moves, side }` had that side choose. Throws a RangeError for anything else. */
function chosenMoves(game: unknown): PlayedMove[] {
  const { start, moves, randomMoves } = checkGame(game);
  const { side } = fieldsOf(game);
  if (side !== 'black' && side !== 'white') throw new RangeError(`${quote(side)} is not a side: use black or white`);
  return playOut(start, moves)
    .slice(randomMoves)
    .filter((step) => step.side === side);
}

export async function habitOfGames(searches: Searches, games: unknown, signal?: AbortSignal): Promise<Habit | null> {
  if (!Array.isArray(games)) throw new RangeError(`${quote(games)} is not a list of games`);
  signal?.throwIfAborted();
  const tallies = [];
  for (const steps of games.slice(-HABIT_GAMES).map(chosenMoves))
    tallies.push(await countMistakesByIdea(await judgeMoves(searches, steps, signal)));
  return habitIn(tallies);
}

function movesBy(side: Side | null, transcript: string): PlayedMove[] | undefined {
  try {
    return playOut(Position.start, parseTranscript(transcript)).filter((step) => step.side === side);
  } catch {
    return undefined;
  }
}

/** Reviews the first of `games` that is not damaged, and stores what it finds. */
export async function reviewNextGame(
  searches: Searches,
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
