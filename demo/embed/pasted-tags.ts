// Tags that an author pastes, from the guide or from an earlier article, become drafts again.
import { EMPTY_DRAFT, type BoardKind, type Draft } from './draft.js';

const BOARDS = 'reversi-board, reversi-replay, reversi-puzzle';
const HEADINGS = 'h1, h2, h3, h4, h5, h6';

export interface Pasted {
  kind: BoardKind | 'lesson';
  drafts: Draft[];
  edition: string;
  /** Whether the HTML has more than the form can hold. */
  isPartial: boolean;
}

const oneLine = (node?: Element | null): string => node?.textContent.replace(/\s+/g, ' ').trim() ?? '';

function kindOf(tag: Element): BoardKind {
  if (tag.localName === 'reversi-puzzle') return tag.hasAttribute('daily') ? 'daily' : 'puzzle';
  return tag.localName === 'reversi-replay' ? 'replay' : 'diagram';
}

function draftOf(tag: Element | null): Draft {
  if (!tag) return { ...EMPTY_DRAFT };
  const board = kindOf(tag);
  const attribute = (name: string): string => tag.getAttribute(name) ?? '';
  return {
    ...EMPTY_DRAFT,
    ...Object.fromEntries(['step', 'marks', 'arrows', 'solution'].map((name) => [name, attribute(name)])),
    board,
    source: board === 'replay' ? attribute('game') || tag.textContent.trim() : attribute('position'),
    caption: board === 'replay' ? '' : oneLine(tag),
  };
}

const stepOf = (section: Element): Draft => ({
  ...draftOf(section.querySelector(BOARDS)),
  heading: oneLine(section.querySelector(HEADINGS)),
  text: Array.from(section.querySelectorAll(':scope > p'), oneLine).join('\n'),
});

/** Undefined unless the text has one of our tags, with its closing tag. */
export function readPastedTags(text: string): Pasted | undefined {
  if (!/<(reversi-(board|replay|puzzle|lesson))\b[^]*<\/\1\s*>/i.test(text)) return undefined;
  // A parsed document runs no script and loads nothing.
  const { body } = new DOMParser().parseFromString(text, 'text/html');
  const sections = [...body.querySelectorAll('reversi-lesson > section')];
  const [first, ...others] = body.querySelectorAll(BOARDS) as Iterable<Element | undefined>;
  const edition = first?.getAttribute('edition') ?? (first?.localName === 'reversi-board' ? 'nook' : 'arcade');
  if (!sections.length)
    return first && { kind: kindOf(first), drafts: [draftOf(first)], edition, isPartial: others.length > 0 };
  const isPartial = sections.some(
    (section) =>
      section.querySelectorAll(BOARDS).length > 1 || section.querySelector(`:not(p, ${HEADINGS}, ${BOARDS})`),
  );
  return { kind: 'lesson', drafts: sections.map(stepOf), edition, isPartial };
}
