// A reason in words: what differs between the two lines, what to remember, and why a broken tip is safe.
import { opponent, type Side } from '../../engine/notation.js';
import type { REASON_TEXTS } from '../../i18n/en/reasons.js';
import type { Translate } from '../../i18n/text.js';
import { findExceptions } from './exceptions.js';
import { positionAfter, type Line, type Lines } from './lines.js';
import type { Reason, ReasonCode } from './reasons.js';

type ReasonText = Translate<typeof REASON_TEXTS>;

/** For each reason, the ends of its texts' keys. */
const WORDING = {
  'wiped-out': ['WipedOut', 'WipedOut', 'WipeOut'],
  'wipe-out-missed': ['MissedWipeOut', 'WipeOutMissed', 'WipeOut'],
  'corner-missed': ['MissedCorner', 'MissedCorner', 'Corner'],
  'corner-offered': ['GaveCorner', 'CornerOffered', 'Corner'],
  'corner-lost': ['GaveCorner', 'CornerLost', 'Corner'],
  'corner-forgone': ['MissedWay', 'CornerForgone', 'Corner'],
  'forced-pass': ['NoMoves', 'ForcedPass', 'Pass'],
  'diagonal-to-corner': ['BesideCorner', 'BesideCorner', 'Beside'],
  'edge-lost': ['LostEdge', 'EdgeLost', 'Safe'],
  'few-moves': ['FewMoves', 'Choices', 'Choices'],
  'safe-pieces-given': ['GaveSafe', 'SafeGiven', 'Safe'],
  'safe-pieces-missed': ['MissedSafe', 'SafeMissed', 'Safe'],
  'region-lost': ['LostLast', 'Region', 'Last'],
  'moves-given': ['GaveMoves', 'Replies', 'Choices'],
  'pieces-exposed': ['Exposed', 'Exposed', 'Exposed'],
  'last-move-lost': ['LostLast', 'LastMove', 'Last'],
  'beside-corner': ['BesideCorner', 'BesideCorner', 'Beside'],
  'centre-left': ['LeftCentre', 'Centre', 'Centre'],
} as const satisfies Record<ReasonCode, [heading: string, fact: string, lesson: string]>;

export interface Explanation {
  /** What differs between the lines. */
  fact: string;
  /** What to remember, and why the best move may break a tip. */
  lesson: string[];
}

export const headingOf = (text: ReasonText, { code }: Reason): string => text(`review${WORDING[code][0]}`);

export function explain(
  text: ReasonText,
  nameOf: (side: Side) => string,
  lines: Lines,
  reason: Reason | undefined,
): Explanation {
  const [{ side, square }] = lines.played;
  const listed = (line: Line): string =>
    line
      .slice(0, reason?.length)
      .map((step) => step.square)
      .join(' ');
  const values = {
    side: nameOf(side),
    other: nameOf(opponent(side)),
    square,
    best: lines.better[0].square,
    line: listed(lines.played),
    bestLine: listed(lines.better),
    corner: reason?.squares?.[0] ?? '',
    squares: reason?.squares?.join(', ') ?? '',
    count: reason?.counts?.[0] ?? reason?.squares?.length ?? 0,
    bestCount: reason?.counts?.[1] ?? 0,
  };
  const safe = findExceptions(lines).map((each) => text(`reviewSafe${each.code}`, { ...values, gained: '', ...each }));
  if (!reason) {
    const ends = [lines.played, lines.better].map((line) => positionAfter(line, Infinity));
    if (ends.some(({ turn }) => turn)) return { fact: text('reviewWhyUnknown'), lesson: safe };
    const [count, bestCount] = ends.map((end) => end.count()[side]);
    return { fact: text('reviewWhyCount', { ...values, count, bestCount }), lesson: safe };
  }
  const [, fact, lesson] = WORDING[reason.code];
  return { fact: text(`reviewWhy${fact}`, values), lesson: [text(`reviewLearn${lesson}`), ...safe] };
}
