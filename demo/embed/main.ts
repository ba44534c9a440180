import { ReversiGame, type Edition } from '../reversi.js';
import { loadCoach } from '../shared/coach.js';
import { find } from '../shared/find.js';
import { LANGUAGES, loadLocale, localeFile } from '../shared/language.js';
import { OFFERS } from './editions.js';
import { logEvents } from './event-log.js';
import { fileName, snippet, type Choices } from './snippet.js';

const game = find('reversi-game', ReversiGame);
const edition = find('#edition', HTMLSelectElement);
const mode = find('#mode', HTMLSelectElement);
const language = find('#language', HTMLSelectElement);
const coach = find('#coach', HTMLSelectElement);
const pickers = [...document.querySelectorAll<HTMLInputElement>('[type=color]')];
const code = find('#snippet', HTMLElement);
const copied = find('#copied', HTMLElement);

const offer = (): (typeof OFFERS)[Edition] => OFFERS[edition.value as Edition];

function readChoices(): Choices {
  const locale = localeFile(language.value);
  return {
    attributes: {
      edition: edition.value === 'nook' ? '' : edition.value,
      mode: mode.value,
      lang: locale ? language.value : '',
      coach: !!coach.value,
    },
    colours: pickers
      .filter(({ name, value }) => value !== offer().colours[name])
      .map(({ name, value }) => [name, value]),
    scripts: ['reversi.js', ...(coach.value ? ['reversi-coach.js'] : []), ...(locale ? [locale] : [])],
  };
}

function downloadLink(path: string): HTMLAnchorElement {
  const name = fileName(path);
  return Object.assign(document.createElement('a'), { href: path, download: name, textContent: name });
}

/** The preview and the snippet are made from the same choices. */
function show(): void {
  const choices = readChoices();
  for (const [name, value] of Object.entries(choices.attributes)) {
    if (value) game.setAttribute(name, value === true ? '' : value);
    else game.removeAttribute(name);
  }
  game.removeAttribute('style');
  for (const [name, value] of choices.colours) game.style.setProperty(name, value);

  const links = choices.scripts
    .flatMap((path, index, { length }) => [index < length - 1 ? ', ' : ' and ', downloadLink(path)])
    .slice(1);
  find('#files', HTMLElement).replaceChildren(...links);
  code.textContent = snippet(choices);
  copied.textContent = '';
}

function resetColours(): void {
  for (const picker of pickers) picker.value = offer().colours[picker.name];
  show();
}

/** Lists the modes on offer, with `chosen` selected if it is one of them. */
function listModes(chosen?: string): void {
  const modes = Object.entries(offer().modes).filter(([value]) => value !== 'master' || coach.value);
  mode.replaceChildren(...modes.map(([value, name]) => new Option(name, value, false, value === chosen)));
}

function changeCoach(): void {
  if (coach.value) void loadCoach();
  listModes(mode.value);
}

function changeEdition(): void {
  listModes();
  resetColours();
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

const languageNames = new Intl.DisplayNames('en', { type: 'language' });
language.append(...LANGUAGES.map((tag) => new Option(languageNames.of(tag), tag)));

edition.addEventListener('input', changeEdition);
coach.addEventListener('input', changeCoach);
language.addEventListener('input', () => void loadLocale(language.value));
find('form', HTMLFormElement).addEventListener('input', show);
find('#reset', HTMLButtonElement).addEventListener('click', resetColours);
find('#copy', HTMLButtonElement).addEventListener('click', () => void copy());
logEvents(game, find('#events', HTMLOListElement));
changeEdition();
