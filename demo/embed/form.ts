import type { Edition } from '../reversi.js';
import { loadCoach } from '../shared/coach.js';
import { find } from '../shared/find.js';
import { LANGUAGES, loadLocale, localeFile } from '../shared/language.js';
import { forgetColours, pickedColours, rememberColours, showColours } from './colours.js';
import { OFFERS, type Offer } from './editions.js';
import type { Choices, ScriptKind } from './snippet.js';

const edition = find('#edition', HTMLSelectElement);
const mode = find('#mode', HTMLSelectElement);
const language = find('#language', HTMLSelectElement);
const coach = find('#coach', HTMLSelectElement);
const script = find('#script', HTMLSelectElement);

const offer = (): Offer => OFFERS[edition.value as Edition];

export function readChoices(): Choices {
  const locale = localeFile(language.value);
  return {
    attributes: {
      edition: edition.value === 'nook' ? '' : edition.value,
      mode: mode.value,
      lang: locale ? language.value : '',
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

function changeEdition(): void {
  listModes();
  showColours(offer().colours);
}

function changeCoach(): void {
  if (coach.value) void loadCoach();
  listModes();
}

export function setUpForm(onChange: () => void): void {
  const languageNames = new Intl.DisplayNames('en', { type: 'language' });
  language.append(...LANGUAGES.map((tag) => new Option(languageNames.of(tag), tag)));
  changeEdition();
  rememberColours();

  edition.addEventListener('input', changeEdition);
  coach.addEventListener('input', changeCoach);
  language.addEventListener('input', () => void loadLocale(language.value));
  find('form', HTMLFormElement).addEventListener('input', onChange);
  script.addEventListener('input', onChange);
  find('#reset', HTMLButtonElement).addEventListener('click', () => {
    forgetColours();
    showColours(offer().colours);
    onChange();
  });
}

/** The edition's own default has the empty value. */
export function chooseMode(chosen: string): void {
  mode.value = chosen in offer().modes ? chosen : '';
}
