// The texts of Board in words. They are not in the board's folder, so that the board can ship without them.
import { otherSide } from '../../engine/notation.js';
import { describeBoardTopic, knownPlacements } from '../board/reports.js';
import { playerName } from '../board/speech.js';
import type { BoardState } from '../board/state.js';
import type { BoardInWordsText } from './texts.js';

export type BoardInWordsTopic = 'last' | 'score' | 'overview' | 'history';

function history(text: BoardInWordsText, state: BoardState): string {
  const moves = knownPlacements(state).map(({ side, square }) => `${playerName(text, state, side)} ${square}`);
  return moves.length ? text('wordsMoves', { moves: moves.join(', ') }) : text('wordsNoMoves');
}

/** Why the side that moved last is to move again, if it is. */
function pass(text: BoardInWordsText, state: BoardState): string[] {
  const { turn } = state.position;
  if (!turn || turn !== knownPlacements(state).at(-1)?.side) return [];
  const name = playerName(text, state, otherSide(turn));
  return [otherSide(turn) === state.context.you ? text('boardYouPassed') : text('boardPassed', { name })];
}

export function describeTopic(text: BoardInWordsText, state: BoardState, question: BoardInWordsTopic): string {
  if (question === 'history') return history(text, state);
  const words = describeBoardTopic(text, state, question, 'a1');
  return question === 'last' ? [words, ...pass(text, state)].join(' ') : words;
}

/** Heads the list of moves on offer. A finished game has its result there. */
export function legalMovesHeading(text: BoardInWordsText, state: BoardState): string {
  const { turn } = state.position;
  const count = state.legal.length;
  if (!turn) return describeTopic(text, state, 'score');
  if (!count) return text('boardNoLegalMove');
  const name = playerName(text, state, turn);
  return turn === state.context.you ? text('wordsYourMoves', { count }) : text('wordsTheirMoves', { name, count });
}
