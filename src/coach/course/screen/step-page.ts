// What the pages of a lesson's steps share.
import { html, type TemplateResult } from 'lit';
import { renderPiece } from '../../../elements/art/pieces.js';
import { describeMarks } from '../../../elements/board/mark-words.js';
import { joinSentences } from '../../../elements/shared/sentences.js';
import type { Mark } from '../../../model/marks.js';
import type { MoveTreeCursor } from '../../../study/cursor.js';
import type { BoardView, PageView } from '../../review/screen/page.js';
import { withBoldSquares } from '../../review/screen/parts.js';
import { renderMarkLegend } from '../../why/mark-legend.js';
import type { MarkDrawer } from '../drawings.js';
import type { CourseTexts, LessonStepTexts } from '../texts/types.js';
import type { LessonText } from './texts.js';

/** The pause before each move of a line that plays by itself. */
export const AUTOPLAY_DELAY_MS = 1000;

/** What a step's page is given. The words are asked for at each drawing, since the language may change. */
export interface LessonStepContext {
  text: LessonText;
  words: () => CourseTexts;
  stepWords: () => LessonStepTexts;
  lessonTitle: () => string;
  /** Which step this is, of how many. */
  place: () => string;
  isCounted?: boolean;
  /** Undefined on the first step. */
  back?: () => void;
  next: () => void;
  say: (text: string) => void;
  focusBoard: () => void;
  redraw: () => void;
}

/** The words on a page's sheet. */
export interface LessonStepMessage {
  title: string;
  detail: string;
  icon?: TemplateResult;
}

export function drawMarks({ words }: LessonStepContext, cursor: MoveTreeCursor, drawings: MarkDrawer[] = []): Mark[] {
  const scene = { position: cursor.position, move: cursor.lastMove };
  return drawings.flatMap((drawing) => drawing(scene, (name) => words().marks[name]));
}

/** The moves of a line are numbered, so that it can be read once it has stopped. */
export const moveNumberMarks = ({ moves }: MoveTreeCursor, from = 0): Mark[] =>
  moves.map(({ square }, index): Mark => ({ square, shape: 'label', label: String(index + 1) })).slice(from);

function counts({ position }: MoveTreeCursor): TemplateResult {
  const { black, white } = position.count();
  return html`<p class="counts" aria-hidden="true">
    ${renderPiece('nook', 'black')}${black} ${renderPiece('nook', 'white')}${white}
  </p>`;
}

/** Who played each move of a line. The numbered pieces do not show it, since they may have flipped. */
function moveList({ moves }: MoveTreeCursor): TemplateResult | undefined {
  if (moves.length < 2) return undefined;
  return html`<p class="played" aria-hidden="true">
    ${moves.map(({ side, square }) => html`<span>${renderPiece('nook', side)}${square}</span>`)}
  </p>`;
}

/** A word joiner on each side of the dash keeps a score on one line. */
const keepScoresWhole = (text: string): string => text.replaceAll('–', '\u2060–\u2060');

/** A line in which Sapphire moves twice running needs a word of why. */
export const withPassExplanation = (
  { text }: LessonStepContext,
  detail: string | undefined,
  { tried }: MoveTreeCursor,
): string => joinSentences(detail, tried.some(({ passed }) => passed === 'black') && text('courseYouPass'));

export function lessonPageView(
  context: LessonStepContext,
  board: BoardView,
  message: LessonStepMessage,
  actions: unknown,
): PageView {
  const { text, words, lessonTitle, place, isCounted } = context;
  // Arrows and regions explain themselves.
  const keyed = board.marks.filter(({ shape }) => shape !== 'arrow' && shape !== 'region');
  const key = isCounted ? counts(board.cursor) : renderMarkLegend(text, keyed);
  return {
    title: lessonTitle(),
    note: [place()],
    isBrief: true,
    stage: { ...board, key },
    sheet: html`<h4 lang=${words().lang}>${message.icon}${message.title}</h4>
      <p class="detail" lang=${words().lang}>${withBoldSquares(keepScoresWhole(message.detail))}</p>
      ${moveList(board.cursor)}
      <div class="actions">${actions}</div>`,
  };
}

/** The message, and then what the eye gets from the board once `end` is on it. */
export function stepAnnouncement(
  { text, isCounted }: LessonStepContext,
  message: LessonStepMessage,
  end: MoveTreeCursor,
  marks: Mark[],
): string {
  const [black, white] = [text('ruby'), text('sapphire')];
  const { black: blackCount, white: whiteCount } = end.position.count();
  return joinSentences(
    /[.!?。！？]$/.test(message.title) ? message.title : `${message.title}.`,
    message.detail,
    ...end.moves.map(({ square, side }) => `${square}, ${side === 'black' ? black : white}.`),
    describeMarks(text, marks),
    isCounted && text('score', { black, blackCount, white, whiteCount }),
  );
}
