// One game by link, as one of its two players has it. Each function gives a new game.
import { otherSide, type Side, type Square } from '../engine/notation.js';
import { hashIntegers } from '../engine/random.js';
import { replayTranscript } from '../engine/replay.js';
import { positionAfter } from '../model/round.js';

export interface FriendGame {
  id: number;
  side: Side;
  transcript: string;
  /** How many moves have been in a link, sent or received. -1 until there has been any link. */
  shared: number;
  /** False until the person has moved or begun it. So far `side` is only a guess from a link, which may be their own. */
  isSideKnown: boolean;
}

export type FriendStatus = 'yourTurn' | 'unsent' | 'waiting' | 'over';

const lengthOf = (transcript: string): number => transcript.length / 2;

export const newFriendGame = (id: number, side: Side = 'black'): FriendGame => ({
  id,
  side,
  transcript: '',
  shared: -1,
  isSideKnown: true,
});

/** Its id follows from the old one, so that both players begin the same game if both ask for it. */
export const rematchOf = ({ id, side }: FriendGame): FriendGame =>
  newFriendGame(hashIntegers(id, 1) >>> 0 || 1, otherSide(side));

export function friendGameStatus({ side, transcript, shared }: FriendGame): FriendStatus {
  const { turn } = positionAfter(transcript);
  if (turn === side) return 'yourTurn';
  if (shared < lengthOf(transcript)) return 'unsent';
  return turn ? 'waiting' : 'over';
}

/** Undefined for a move that is out of turn or illegal. */
export function playFriendMove(game: FriendGame, square: Square): FriendGame | undefined {
  const position = positionAfter(game.transcript);
  const isLegal = position.turn === game.side && position.legalMoves().includes(square);
  return isLegal ? { ...game, transcript: game.transcript + square, isSideKnown: true } : undefined;
}

/** Undefined once the last move has been sent. */
export function takeBackUnsentMove(game: FriendGame): FriendGame | undefined {
  const isUnsent = lengthOf(game.transcript) > Math.max(game.shared, 0);
  return isUnsent ? { ...game, transcript: game.transcript.slice(0, -2) } : undefined;
}

/** The game as a link has it. A link goes to the side to move, and the last one to the side that did not end the game. */
export function friendGameFromLink(id: number, transcript: string, known?: FriendGame): FriendGame {
  const last = replayTranscript(transcript).at(-1);
  const guess = last ? (last.after.turn ?? otherSide(last.side)) : 'black';
  const isSideKnown = known?.isSideKnown ?? false;
  return { id, side: known?.isSideKnown ? known.side : guess, transcript, shared: lengthOf(transcript), isSideKnown };
}

/** The number of the first move at which two transcripts disagree, if they do. */
export function firstConflictingMove(ours: string, theirs: string): number | undefined {
  const steps = replayTranscript(theirs);
  const index = replayTranscript(ours).findIndex(({ square }, at) => at < steps.length && square !== steps[at].square);
  return index < 0 ? undefined : index + 1;
}

/** The game once a link with these moves has been sent or opened. Undefined if that tells nothing new, or contradicts it. */
export function mergeLinkedMoves(
  known: FriendGame | undefined,
  id: number,
  transcript: string,
): FriendGame | undefined {
  if (!known) return friendGameFromLink(id, transcript);
  if (lengthOf(transcript) <= known.shared || firstConflictingMove(known.transcript, transcript)) return undefined;
  return known.transcript.startsWith(transcript)
    ? { ...known, shared: lengthOf(transcript) }
    : friendGameFromLink(id, transcript, known);
}
