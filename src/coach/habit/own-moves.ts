// Reviews of one side's moves, which cost half of a whole game's.
import { parseTranscript, quote, type Side } from '../../engine/notation.js';
import { Position } from '../../engine/position.js';
import { playOut, type Step } from '../../engine/replay.js';
import type { GameApi } from '../../plugins/plugin.js';
import { fieldsOf } from '../../runtime/fields.js';
import type { KeptGame } from '../games/game-list.js';
import { checkGame, judgeMove, type Finding, type Searches } from '../review/review-game.js';
import { HABIT_GAMES, habitIn, type Habit } from './habit.js';
import { storeReview } from './notes.js';
import { tallyOf } from './tally.js';

/** One at a time, so that it keeps a single worker busy. */
export async function judgeMoves(searches: Searches, steps: readonly Step[], signal?: AbortSignal): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const step of steps) findings.push(await judgeMove(searches, step, signal));
  return findings;
}

/** The moves that a host's `{ start, moves, side }` had that side choose. Throws a RangeError for anything else. */
function chosenMoves(game: unknown): Step[] {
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
    tallies.push(await tallyOf(await judgeMoves(searches, steps, signal)));
  return habitIn(tallies);
}

function movesBy(side: Side | null, transcript: string): Step[] | undefined {
  try {
    return playOut(Position.start, parseTranscript(transcript)).filter((step) => step.side === side);
  } catch {
    return undefined;
  }
}

/** Reviews the first of `games` that is not damaged, and stores what it finds. */
export async function reviewNextGame(
  searches: Searches,
  games: readonly KeptGame[],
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
