import { find } from '../shared/find.js';
import { offerCopy, showSnippet } from './copy-panel.js';
import { logEvents } from './event-log.js';
import { chooseMode, readChoices, setUpForm } from './form.js';
import { Preview } from './preview.js';

const preview = new Preview(find('.preview', HTMLElement), (mode) => {
  chooseMode(mode);
  showSnippet(readChoices());
});

/** The preview and the snippet are made from the same choices. */
function show(): void {
  const choices = readChoices();
  void preview.show(choices);
  showSnippet(choices);
}

setUpForm(show);
offerCopy();
logEvents(preview.game, find('#events', HTMLOListElement));
show();
