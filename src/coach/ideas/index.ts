// The ideas that Review, Hint, Your habit, Practice and the course share.
import type { PlayedMove } from '../../engine/replay.js';
import { countingIdea } from './counting.js';
import { edgesIdea } from './edges.js';
import { fewRepliesIdea } from './few-replies.js';
import { guardCornersIdea } from './guard-corners.js';
import type { IdeaDefinition, IdeaText, MistakeExplanation, MistakeRule, ReasonPlaceholders } from './idea.js';
import { lastMoveIdea } from './last-move.js';
import type { MoveComparison } from './lines.js';
import { quietMovesIdea } from './quiet-moves.js';
import { takeCornersIdea } from './take-corners.js';

/** What the coach teaches. A later release may add ideas. */
export type Idea =
  'take-corners' | 'guard-corners' | 'quiet-moves' | 'few-replies' | 'edges' | 'last-move' | 'counting';

export const IDEAS = {
  'take-corners': takeCornersIdea,
  'guard-corners': guardCornersIdea,
  'quiet-moves': quietMovesIdea,
  'few-replies': fewRepliesIdea,
  edges: edgesIdea,
  'last-move': lastMoveIdea,
  counting: countingIdea,
} satisfies Record<Idea, IdeaDefinition>;

export const IDEA_IDS = Object.keys(IDEAS) as Idea[];

export type ReasonCode = { [Id in Idea]: keyof (typeof IDEAS)[Id]['rules'] }[Idea];

/** Where several hold, the first is given: what is plainest to see and costs most comes first. */
export const REASON_CODES: readonly ReasonCode[] = [
  'wiped-out',
  'corner-missed',
  'corner-offered',
  'diagonal-to-corner',
  'corner-lost',
  'pieces-exposed',
  'edge-lost',
  'region-lost',
  'moves-given',
  'beside-corner',
  'forced-pass',
  'miscounted',
];

/** Why a move is a mistake, and the two lines that show it. */
export interface MistakeReason extends MoveComparison {
  code: ReasonCode;
}

export const ideaOfReason = (code: ReasonCode): Idea => IDEA_IDS.find((id) => code in IDEAS[id].rules) as Idea;

export const ruleOfReason = (code: ReasonCode): MistakeRule =>
  (IDEAS[ideaOfReason(code)] as IdeaDefinition).rules[code];

export function firstMatchingReason(comparison: MoveComparison): MistakeReason | undefined {
  const code = REASON_CODES.find((each) => ruleOfReason(each).holds(comparison));
  return code && { code, ...comparison };
}

export function explainMistake(
  reason: MistakeReason,
  text: IdeaText,
  sides: Pick<ReasonPlaceholders, 'side' | 'other'>,
): MistakeExplanation {
  const names = { ...sides, square: reason.played[0].square, better: reason.better[0].square };
  return ruleOfReason(reason.code).explain(reason, text, names);
}

/** The first idea whose rule of thumb prefers `other` to `move`. */
export const ideaBrokenByMove = (move: PlayedMove, other: PlayedMove): Idea | undefined =>
  IDEA_IDS.find((id) => IDEAS[id].isWorse(move, other));
