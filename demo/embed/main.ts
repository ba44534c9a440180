import { find } from '../shared/find.js';
import { offerCopy, showSnippet } from './copy-panel.js';
import { logEvents } from './event-log.js';
import { followPreview, readChoices, setUpForm } from './form.js';
import { createPreview, showPreview } from './preview.js';

const game = createPreview();

/** The preview and the snippet are made from the same choices. */
function show(): void {
  const choices = readChoices();
  showPreview(game, choices);
  showSnippet(choices);
}

setUpForm(show);
followPreview(game, show);
offerCopy();
logEvents(game, find('#events', HTMLOListElement));
show();
find('.preview', HTMLElement).append(game);
