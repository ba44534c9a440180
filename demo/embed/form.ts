import type { Edition } from '../reversi.js';
import { loadCoach } from '../shared/coach.js';
import { find } from '../shared/find.js';
import { LANGUAGES, loadLocale, localeFile } from '../shared/language.js';
import { readArticleTag } from './article-form.js';
import type { ArticleKind } from './article-tag.js';
import { forgetColours, pickedColours, rememberColours, showColours } from './colours.js';
import { OFFERS, type Offer } from './editions.js';
import { GAME_TAG, type Choices, type ScriptKind } from './snippet.js';

const kind = find('#kind', HTMLSelectElement);
const edition = find('#edition', HTMLSelectElement);
const theme = find('#theme', HTMLSelectElement);
const mode = find('#mode', HTMLSelectElement);
const language = find('#language', HTMLSelectElement);
const coach = find('#coach', HTMLSelectElement);
const script = find('#script', HTMLSelectElement);

const offer = (): Offer => OFFERS[edition.value as Edition];

/** Nothing while a pasted game cannot be read. */
export function readChoices(): Choices | undefined {
  const locale = localeFile(language.value);
  const lang = locale ? language.value : '';
  if (kind.value !== 'game') {
    const tag = readArticleTag(kind.value as ArticleKind, edition.value);
    return tag && { ...tag, attributes: { ...tag.attributes, lang }, colours: [], scriptKind: 'module', locale };
  }
  return {
    name: GAME_TAG,
    attributes: {
      edition: edition.value === 'nook' ? '' : edition.value,
      theme: theme.value,
      mode: mode.value,
      lang,
      coach: !!coach.value,
    },
    colours: pickedColours(),
    scriptKind: script.value as ScriptKind,
    locale,
  };
}

/** Lists the modes on offer, and keeps the chosen one if it is among them. */
function listModes(): void {
  const chosen = mode.value;
  const modes = Object.entries(offer().modes).filter(([value]) => value !== 'master' || coach.value);
  mode.replaceChildren(...modes.map(([value, name]) => new Option(name, value, false, value === chosen)));
}

function showOwnColours(): void {
  const { colours, lightColours } = offer();
  showColours(theme.value ? { ...colours, ...lightColours } : colours);
}

function changeEdition(): void {
  listModes();
  showOwnColours();
}

/** Shows the controls of what is to be shown, in that tag's usual edition. */
function changeKind(): void {
  for (const control of document.querySelectorAll<HTMLElement>('[data-for]')) {
    control.hidden = !control.dataset.for?.split(' ').includes(kind.value);
  }
  edition.value = kind.value === 'game' ? 'nook' : 'arcade';
  changeEdition();
}

function changeCoach(): void {
  if (coach.value) void loadCoach();
  listModes();
}

export function setUpForm(onChange: () => void): void {
  const languageNames = new Intl.DisplayNames('en', { type: 'language' });
  language.append(...LANGUAGES.map((tag) => new Option(languageNames.of(tag), tag)));
  // A link can ask for a kind, as `embed.html#replay` does.
  for (const option of kind.options) if (`#${option.value}` === location.hash) option.selected = true;
  changeKind();
  rememberColours();

  kind.addEventListener('input', changeKind);
  edition.addEventListener('input', changeEdition);
  theme.addEventListener('input', showOwnColours);
  coach.addEventListener('input', changeCoach);
  language.addEventListener('input', () => void loadLocale(language.value));
  find('form', HTMLFormElement).addEventListener('input', onChange);
  // Enter in a text field would load the page afresh, and lose what was pasted.
  find('form', HTMLFormElement).addEventListener('submit', (event) => event.preventDefault());
  script.addEventListener('input', onChange);
  find('#reset', HTMLButtonElement).addEventListener('click', () => {
    forgetColours();
    showOwnColours();
    onChange();
  });
}

/** The edition's own default has the empty value. */
export function chooseMode(chosen: string): void {
  mode.value = chosen in offer().modes ? chosen : '';
}
