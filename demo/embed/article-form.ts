import { GameFileError } from '../../src/files/error.js';
import { createTag } from '../shared/create-tag.js';
import { find } from '../shared/find.js';
import { ARTICLE_TAGS, sectionTag } from './article-tag.js';
import { BOARD_KINDS, DRAFT_FIELDS, EMPTY_DRAFT, loadWork, saveWork, type BoardKind, type Draft } from './draft.js';
import { readPastedTags, type Pasted } from './pasted-tags.js';
import type { Tag } from './snippet.js';

export type ArticleKind = BoardKind | 'lesson';

/** What stands in until the author types something. */
const EXAMPLES = {
  diagram: 'f5 d6 c3 d3 c4',
  replay: '[Black "Home"] [White "Away"] 1. f5 d6 (1... f6 {The Diagonal.}) 2. c3! {[%cal Gc3e5] The Tiger.} d3 3. c4',
  puzzle: 'O-XXXXOXOOXXOOOXOXOOXOOXOOXOOXOXOOOXOOOXOOXXXOO-OOOOOXO-XXXXXXX- X',
  daily: '',
};

export const work = loadWork();

const field = (name: keyof Draft): HTMLInputElement => find(`#${name}`, HTMLElement) as HTMLInputElement;
const steps = find('#steps', HTMLSelectElement);
const removeStep = find('#remove-step', HTMLButtonElement);
const restoreStep = find('#restore-step', HTMLButtonElement);
let removed: { index: number; draft: Draft } | undefined;
let isPastePartial = false;

/** Or a screen reader would say it again at every key. */
function setText(selector: string, text: string): void {
  const element = find(selector, HTMLElement);
  if (element.textContent !== text) element.textContent = text;
}

/** Says why there is nothing to copy. */
export const showCause = (cause: string): void => setText('#cause', cause);

/** The kind of board whose fields the form shows. */
export const boardKindOf = (kind: string, { board } = work.drafts[work.current]): BoardKind | undefined =>
  BOARD_KINDS.find((each) => each === (kind === 'lesson' ? board : kind));

function listSteps(): void {
  const label = ({ heading }: Draft, index: number): string => `${index + 1}${heading && `. ${heading}`}`;
  steps.replaceChildren(...work.drafts.map((draft, index) => new Option(label(draft, index))));
  steps.selectedIndex = work.current;
  removeStep.hidden = work.drafts.length < 2;
  restoreStep.hidden = !removed;
}

function showDraft(index: number): void {
  work.current = index;
  for (const name of DRAFT_FIELDS) field(name).value = work.drafts[index][name];
  listSteps();
}

/** A solution or marks without a position are for the opening position, and get no example. */
const exampleFor = (kind: BoardKind, { solution, marks, arrows }: Draft): string =>
  (kind === 'puzzle' && solution.trim()) || (kind === 'diagram' && (marks + arrows).trim()) ? '' : EXAMPLES[kind];

/** The tag that the form describes. There is none while a game cannot be read, and the form then says why. */
export function readArticleTag(kind: ArticleKind, edition: string, language: string): Tag | undefined {
  const shownKind = boardKindOf(kind);
  field('source').placeholder = shownKind ? exampleFor(shownKind, work.drafts[work.current]) : '';
  field('step').placeholder = shownKind === 'replay' ? 'The start' : 'The last';
  const notes = isPastePartial
    ? ['Some of the pasted HTML was left out: the form takes plain text and one board a step.']
    : [];
  if (!saveWork(Object.assign(work, { edition, language })))
    notes.push('This browser will not keep your work over a reload.');

  let place = '';
  function boardTag(draft: Draft, index: number): Tag | undefined {
    const board = boardKindOf(kind, draft);
    place = kind === 'lesson' ? `Step ${index + 1}: ` : '';
    const source = board && !draft.source.trim() ? exampleFor(board, draft) : draft.source;
    const onReadAsFile = ({ moves }: { moves: string[] }): unknown =>
      notes.push(`${place}Read as a game file, with ${moves.length} moves. Words outside { } were left out.`);
    return board && ARTICLE_TAGS[board]({ ...draft, source }, { edition, onReadAsFile });
  }

  let [tag, cause]: [Tag | undefined, string] = [undefined, ''];
  try {
    const sections = (): Tag[] => work.drafts.map((draft, index) => sectionTag(draft, boardTag(draft, index)));
    tag =
      kind === 'lesson'
        ? { name: 'reversi-lesson', attributes: {}, children: sections() }
        : boardTag(work.drafts[work.current], work.current);
  } catch (error) {
    if (!(error instanceof GameFileError)) throw error;
    cause = `${place}${error.message}.`;
  }
  field('source').ariaInvalid = String(!tag);
  showCause(cause);
  setText('#note', notes.join(' '));
  return tag;
}

/** `onChange` is called for what no `input` event of the form reports, and `onPaste` before it. */
export function setUpArticleForm(onChange: () => void, onPaste: (pasted: Pasted) => void): void {
  showDraft(work.current);
  for (const name of DRAFT_FIELDS) {
    field(name).addEventListener('input', () => {
      const { value, validity } = field(name);
      const pasted = name === 'source' ? readPastedTags(value) : undefined;
      isPastePartial = !!pasted?.isPartial;
      const draft = work.drafts[work.current];
      if (!pasted) {
        draft[name] = validity.valid ? value : '';
        listSteps();
        return;
      }
      // One pasted tag fills the step's board, and leaves its words.
      if (pasted.kind !== 'lesson') Object.assign(pasted.drafts[0], { heading: draft.heading, text: draft.text });
      work.drafts.splice(work.current, 1, ...pasted.drafts);
      showDraft(work.current);
      onPaste(pasted);
    });
  }
  steps.addEventListener('input', () => showDraft(steps.selectedIndex));

  const editSteps = (index: number, removeCount: number, ...added: Draft[]): void => {
    const [draft] = work.drafts.splice(index, removeCount, ...added);
    removed = removeCount ? { index, draft } : undefined;
    showDraft(Math.min(index, work.drafts.length - 1));
    (removed ? restoreStep : field('heading')).focus();
    onChange();
  };
  find('#add-step', HTMLButtonElement).addEventListener('click', () =>
    editSteps(work.current + 1, 0, { ...EMPTY_DRAFT }),
  );
  removeStep.addEventListener('click', () => editSteps(work.current, 1));
  restoreStep.addEventListener('click', () => removed && editSteps(removed.index, 0, removed.draft));
}

/** Shows a tag as the author's page will. A lesson opens at the step in the form. */
export function previewArticle(place: HTMLElement, tag?: Tag): void {
  place.replaceChildren();
  if (!tag) return;
  // Most visitors want only the game.
  void import('../reversi-article.js');
  const step = tag.name === 'reversi-lesson' && { step: String(work.current + 1) };
  place.append(createTag({ ...tag, attributes: { ...tag.attributes, ...step } }));
}
