import type { Count, Side, Square } from '../../engine/notation.js';
import { Position } from '../../engine/position.js';
import type { Mode } from '../../model/modes.js';
import type { Result, Round } from '../../model/round.js';
import type { Screen } from '../../model/screens.js';

/** What `<reversi-game>` is showing. On the menu there is no round: the start position, and nobody to move. */
export interface GameState {
  screen: Screen;
  mode: Mode | null;
  position: string;
  transcript: string;
  turn: Side | null;
  /** The person's side against the computer; null for two players. */
  human: Side | null;
  /** The legal moves of the side to move, from a1 along the rows. */
  legal: Square[];
  count: Count;
  hint: Square | null;
  result: Result | null;
  /** With `link-href`, the link to what is on show: a friend's game, a review or your own board. */
  link: string | null;
}

export function gameStateSnapshot(
  screen: Screen | undefined,
  round: Round | null | undefined,
  link: string | null,
): GameState {
  const position = round?.position ?? Position.start;
  return {
    screen: screen ?? 'menu',
    mode: round?.mode ?? null,
    position: String(position),
    transcript: round?.transcript ?? '',
    turn: round ? position.turn : null,
    human: round?.human ?? null,
    legal: round ? position.legalMoves() : [],
    count: position.count(),
    hint: round?.hint ?? null,
    result: round?.result ?? null,
    link,
  };
}
