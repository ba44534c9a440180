import '../reversi.js';
import { find } from '../shared/find.js';
import { previewArticle, showCause } from './article-form.js';
import { offerCopy, showSnippet } from './copy-panel.js';
import { logEvents } from './event-log.js';
import { chooseMode, readChoices, setUpForm } from './form.js';
import { Preview } from './preview.js';
import { GAME_TAG } from './snippet.js';

const article = find('.article', HTMLElement);
const preview = new Preview(find('.preview', HTMLElement), (mode) => {
  chooseMode(mode);
  showSnippet(readChoices());
});

/** The preview and the snippet are made from the same choices. */
function show(): void {
  const choices = readChoices();
  const isGame = choices?.name === GAME_TAG;
  if (isGame) void preview.show(choices);
  previewArticle(article, isGame ? undefined : choices);
  showSnippet(choices);
}

// Only the tag itself can judge marks and solutions.
article.addEventListener('reversi-error', ({ detail, target }) => {
  const step = [...article.querySelectorAll('section')].findIndex((section) => section.contains(target as Node)) + 1;
  showCause(step ? `Step ${step}: ${detail.message}` : detail.message);
  showSnippet();
});

setUpForm(show);
offerCopy();
logEvents(find('.previews', HTMLElement), find('#events', HTMLOListElement));
show();
