import { find } from '../shared/find.js';
import { coachFolderLink } from './coach-folder.js';
import { frameSnippet } from './frame-snippet.js';
import { fileName, fromDisk, scriptsFor, snippet, type Choices } from './snippet.js';

const code = find('#snippet', HTMLElement);
const copied = find('#copied', HTMLElement);

function downloadLink(path: string): HTMLAnchorElement {
  const name = fileName(path);
  return Object.assign(document.createElement('a'), { href: path, download: name, textContent: name });
}

let latest: Choices | undefined;

function showCode(text: string, notice = ''): void {
  find('#copy', HTMLButtonElement).disabled = !text;
  code.textContent = text;
  copied.textContent = notice;
}

async function showFrameLine(choices: Choices): Promise<void> {
  try {
    const line = await frameSnippet(choices);
    if (choices === latest) showCode(line);
  } catch (error) {
    if (choices === latest) showCode('', (error as Error).message);
  }
}

/** With no choices there is nothing to copy. */
export function showSnippet(choices?: Choices): void {
  latest = choices;
  showCode(choices && !choices.isFramed ? snippet(choices) : '');
  if (!choices) return;
  find('#frame-note', HTMLElement).hidden = !choices.isFramed;
  find('#script-notes', HTMLElement).hidden = choices.isFramed;
  if (choices.isFramed) void showFrameLine(choices);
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
