import { GameFileError } from '../../src/files/index.js';
import { find } from '../shared/find.js';
import { ARTICLE_TAGS, type ArticleKind } from './article-tag.js';
import type { Tag } from './snippet.js';

/** What stands in until the author pastes something. */
const EXAMPLES = {
  diagram: 'f5 d6 c3 d3 c4',
  replay: '[Black "Home"] [White "Away"] 1. f5 d6 2. c3 {The Tiger begins.} d3 3. c4',
  puzzle: 'O-XXXXOXOOXXOOOXOXOOXOOXOOXOOXOXOOOXOOOXOOXXXOO-OOOOOXO-XXXXXXX- X',
  daily: '',
};

const source = find('#source', HTMLTextAreaElement);
const step = find('#step', HTMLInputElement);
const valueOf = (id: string): string => find(`#${id}`, HTMLInputElement).value.trim();

/** Says why there is nothing to copy. */
export function showCause(cause: string): void {
  const notice = find('#cause', HTMLElement);
  // Or a screen reader would say it again at every key.
  if (notice.textContent !== cause) notice.textContent = cause;
}

/** The tag that the form describes. There is none while its game cannot be read, and the form then says why. */
export function readArticleTag(kind: ArticleKind, edition: string): Tag | undefined {
  source.placeholder = EXAMPLES[kind];
  step.placeholder = kind === 'replay' ? 'The start' : 'The last';
  let cause = '';
  let tag;
  try {
    tag = ARTICLE_TAGS[kind]({
      source: source.value.trim() ? source.value : source.placeholder,
      step: step.validity.valid ? step.value : '',
      marks: valueOf('marks'),
      solution: valueOf('solution'),
      caption: valueOf('caption'),
      edition,
    });
  } catch (error) {
    if (!(error instanceof GameFileError)) throw error;
    cause = `${error.message}.`;
  }
  source.ariaInvalid = String(!tag);
  showCause(cause);
  return tag;
}

/** Shows a tag as the author's page will. */
export function previewArticle(place: HTMLElement, tag?: Tag): void {
  place.replaceChildren();
  if (!tag) return;
  // Most visitors want only the game.
  void import('../reversi-article.js');
  const element = document.createElement(tag.name);
  for (const [name, value] of Object.entries(tag.attributes)) {
    if (value) element.setAttribute(name, value === true ? '' : value);
  }
  element.textContent = tag.text ?? '';
  place.append(element);
}
