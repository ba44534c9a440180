import { find } from '../shared/find.js';
import { coachFolderLink } from './coach-folder.js';
import { fileName, fromDisk, scriptsFor, snippet, type Choices } from './snippet.js';

const code = find('#snippet', HTMLElement);
const copied = find('#copied', HTMLElement);

function downloadLink(path: string): HTMLAnchorElement {
  const name = fileName(path);
  return Object.assign(document.createElement('a'), { href: path, download: name, textContent: name });
}

/** With no choices there is nothing to copy. */
export function showSnippet(choices?: Choices): void {
  find('#copy', HTMLButtonElement).disabled = !choices;
  code.textContent = choices ? snippet(choices) : '';
  copied.textContent = '';
  if (!choices) return;
  const links = scriptsFor(choices).map(({ path }) => downloadLink(path));
  if (choices.attributes.coach)
    links.push(coachFolderLink(() => (copied.textContent = 'The download failed. Try again.')));
  const parts = new Intl.ListFormat('en-GB').formatToParts(Object.keys(links));
  const files = parts.map(({ type, value }) => (type === 'element' ? links[Number(value)] : value));
  find('#files', HTMLElement).replaceChildren(...files);
  find('#from-disk', HTMLElement).textContent = fromDisk(choices);
}

async function copy(): Promise<void> {
  try {
    await navigator.clipboard.writeText(code.textContent);
    copied.textContent = 'Copied.';
  } catch {
    getSelection()?.selectAllChildren(code);
    copied.textContent = 'The browser would not copy. The snippet is selected for you.';
  }
}

export function offerCopy(): void {
  find('#copy', HTMLButtonElement).addEventListener('click', () => void copy());
}
