// What is said for each mark.
import type { Square } from '../../engine/notation.js';
import type { Mark } from '../../model/marks.js';
import { groupMarkedRegions } from './regions.js';
import { formatList, type BoardText } from './texts.js';

/** Adds a mark to some words about its square, or about several squares that have the same mark. */
function withMark(text: BoardText, cell: string, mark: Mark, marks: readonly Mark[]): string {
  const { shape, square, to, label, name } = mark;
  if (name) return text('cellNote', { cell, note: name });
  if (label) return text('cellLabel', { cell, label });
  if (to) return text('cellArrowTo', { cell, square: to });
  if (shape === 'reply') return text('cellReply', { cell });
  if (shape === 'exposed') return text('cellExposed', { cell });
  if (shape !== 'region') return text('cellRinged', { cell });
  const size = groupMarkedRegions(marks).find((region) => region.includes(square))?.length ?? 1;
  return text(size % 2 ? 'cellOddRegion' : 'cellEvenRegion', { cell, size });
}

/** Adds every mark on a square, and every arrow that points to it, to some words about it. */
export function appendAuthorMarks(text: BoardText, words: string, square: Square, marks: readonly Mark[]): string {
  return marks.reduce((cell, mark) => {
    if (mark.to === square) return text('cellArrowFrom', { cell, square: mark.square });
    return mark.square === square ? withMark(text, cell, mark, marks) : cell;
  }, words);
}

/** All the marks in a few sentences, such as "b2 and g7, ringed. c3, arrow to a1." */
export function describeMarks(text: BoardText, marks: readonly Mark[] = []): string {
  const regions = groupMarkedRegions(marks);
  const groups = new Map<string, Mark[]>();
  for (const mark of marks) {
    const region = mark.shape === 'region' && regions.findIndex((each) => each.includes(mark.square));
    const key = [mark.shape, mark.to, mark.label, mark.name, region].join();
    groups.set(key, [...(groups.get(key) ?? []), mark]);
  }
  const squaresOf = (group: Mark[]): string => formatList(text, [...new Set(group.map(({ square }) => square))]);
  return [...groups.values()].map((group) => `${withMark(text, squaresOf(group), group[0], marks)}.`).join(' ');
}
