// The ideas that Review, Hint, Your habit, Practice and the course share.
import type { PlayedMove } from '../../engine/replay.js';
import { counting } from './counting.js';
import { edges } from './edges.js';
import { fewReplies } from './few-replies.js';
import { guardCorners } from './guard-corners.js';
import type { Explanation, IdeaDefinition, IdeaText, ReasonPlaceholders, MistakeRule } from './idea.js';
import { lastMove } from './last-move.js';
import type { MoveComparison } from './lines.js';
import { quietMoves } from './quiet-moves.js';
import { takeCorners } from './take-corners.js';

/** What the coach teaches. A later release may add ideas. */
export type Idea =
  'take-corners' | 'guard-corners' | 'quiet-moves' | 'few-replies' | 'edges' | 'last-move' | 'counting';

export const IDEAS = {
  'take-corners': takeCorners,
  'guard-corners': guardCorners,
  'quiet-moves': quietMoves,
  'few-replies': fewReplies,
  edges,
  'last-move': lastMove,
  counting,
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

export const ideaOf = (code: ReasonCode): Idea => IDEA_IDS.find((id) => code in IDEAS[id].rules) as Idea;

export const ruleOf = (code: ReasonCode): MistakeRule => (IDEAS[ideaOf(code)] as IdeaDefinition).rules[code];

export function reasonFor(comparison: MoveComparison): MistakeReason | undefined {
  const code = REASON_CODES.find((each) => ruleOf(each).holds(comparison));
  return code && { code, ...comparison };
}

export function explain(
  reason: MistakeReason,
  text: IdeaText,
  sides: Pick<ReasonPlaceholders, 'side' | 'other'>,
): Explanation {
  const names = { ...sides, square: reason.played[0].square, better: reason.better[0].square };
  return ruleOf(reason.code).explain(reason, text, names);
}

/** The first idea whose rule of thumb prefers `other` to `move`. */
export const ideaAgainst = (move: PlayedMove, other: PlayedMove): Idea | undefined =>
  IDEA_IDS.find((id) => IDEAS[id].isWorse(move, other));
