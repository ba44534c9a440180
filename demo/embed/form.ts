import type { Edition } from '../reversi.js';
import { loadCoach } from '../shared/coach.js';
import { find } from '../shared/find.js';
import { LANGUAGES, loadLocale, localeFile } from '../shared/language.js';
import { boardKindOf, readArticleTag, setUpArticleForm, work, type ArticleKind } from './article-form.js';
import { forgetColours, pickedColours, rememberColours, showColours } from './colours.js';
import { OFFERS, type Offer } from './editions.js';
import { withTextColours } from './readable-colours.js';
import { GAME_TAG, type Choices, type ScriptKind } from './snippet.js';

const kind = find('#kind', HTMLSelectElement);
const edition = find('#edition', HTMLSelectElement);
const theme = find('#theme', HTMLSelectElement);
const mode = find('#mode', HTMLSelectElement);
const language = find('#language', HTMLSelectElement);
const coach = find('#coach', HTMLSelectElement);
const coins = find('#coins', HTMLSelectElement);
const pasting = find('#pasting', HTMLSelectElement);
const script = find('#script', HTMLSelectElement);

const offer = (): Offer => OFFERS[edition.value as Edition];

/** Nothing while a pasted game cannot be read. */
export function readChoices(): Choices | undefined {
  const locale = localeFile(language.value);
  const lang = locale ? language.value : '';
  const isFramed = pasting.value === 'frame';
  if (kind.value !== 'game') {
    const tag = readArticleTag(kind.value as ArticleKind, edition.value, language.value);
    return (
      tag && { ...tag, attributes: { ...tag.attributes, lang }, colours: [], scriptKind: 'module', isFramed, locale }
    );
  }
  return {
    name: GAME_TAG,
    attributes: {
      edition: edition.value === 'nook' ? '' : edition.value,
      theme: theme.value,
      mode: mode.value,
      lang,
      coach: !!coach.value,
      'no-coins': !!coins.value && edition.value === 'nook',
    },
    colours: withTextColours(pickedColours(), edition.value, theme.value),
    isFramed,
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

/** Shows the controls of what is to be shown, and in a lesson those of the step's board. */
function showControls(): void {
  const kinds = [kind.value, boardKindOf(kind.value)];
  for (const control of document.querySelectorAll<HTMLElement>('[data-for]')) {
    control.hidden = !control.dataset.for?.split(' ').some((each) => kinds.includes(each));
  }
}

/** The address has the kind, so that a reload returns to it. The game and the other tags each keep their edition. */
function changeKind(): void {
  const isGame = kind.value === 'game';
  history.replaceState(null, '', isGame ? location.pathname + location.search : `#${kind.value}`);
  edition.value = isGame || work.edition === 'nook' ? 'nook' : 'arcade';
  changeEdition();
}

function changeCoach(): void {
  if (coach.value) void loadCoach();
  listModes();
}

export function setUpForm(show: () => void): void {
  const onChange = (): void => {
    showControls();
    show();
  };
  const languageNames = new Intl.DisplayNames('en', { type: 'language' });
  language.append(...LANGUAGES.map((tag) => new Option(languageNames.of(tag), tag)));
  // A link can ask for a kind, as `embed.html#replay` does.
  for (const option of kind.options) if (`#${option.value}` === location.hash) option.selected = true;
  if (kind.value !== 'game' && LANGUAGES.includes(work.language)) {
    language.value = work.language;
    void loadLocale(work.language);
  }
  changeKind();
  setUpArticleForm(onChange, (pasted) => {
    if (kind.value !== 'lesson') kind.value = pasted.kind;
    work.edition = pasted.edition;
    changeKind();
  });
  showControls();
  rememberColours();

  kind.addEventListener('input', changeKind);
  edition.addEventListener('input', changeEdition);
  theme.addEventListener('input', showOwnColours);
  coach.addEventListener('input', changeCoach);
  language.addEventListener('input', () => void loadLocale(language.value));
  find('form', HTMLFormElement).addEventListener('input', onChange);
  // Enter in a text field would load the page afresh, and lose what was pasted.
  find('form', HTMLFormElement).addEventListener('submit', (event) => event.preventDefault());
  for (const choice of [pasting, script]) choice.addEventListener('input', onChange);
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
