import type { ReactiveController, ReactiveElement } from 'lit';
import { findLocale, onLocaleRegistered } from '../../i18n/locales.js';
import type { Texts, Translate } from '../../i18n/text.js';
import { createTranslator, languageOf, type TextSources } from '../../i18n/translator.js';
import { elementAndShadowHosts } from './hosts.js';

type Localized = ReactiveElement & { messages?: Partial<Texts> };

/** A tag's own label says what its texts came out in. The tags inside it must still learn what the page asked for. */
const ASKED_LANGUAGE = '[lang]:not([data-localized])';

function canonical(tag: string | null | undefined): string {
  try {
    return new Intl.Locale(tag?.replace('_', '-') ?? '').toString();
  } catch {
    return 'en';
  }
}

/** Gives an element its texts, and draws it again when the page's language changes or its locale arrives. */
export class Localizer<English extends Texts> implements ReactiveController {
  /** The language that the texts are in. Render it as `lang`, beside `data-localized`. */
  lang = 'en';
  readonly text: Translate<English>;

  readonly #host: Localized;
  readonly #essential: Texts;
  #askedLang = 'en';
  #locale?: Texts;
  #observer?: MutationObserver;
  #stopListening?: () => void;

  /** `lang` goes by the texts in `essential`. */
  constructor(host: Localized, english: English, essential: Texts = english) {
    this.#host = host;
    this.#essential = essential;
    this.text = this.translate(english);
    host.addController(this);
  }

  /** Gives further texts from the same sources. */
  readonly translate = <More extends Texts>(english: More): Translate<More> =>
    createTranslator(english, () => this.#sources);

  hostConnected(): void {
    const redraw = (): void => this.#host.requestUpdate();
    this.#observer = new MutationObserver(redraw);
    for (const element of elementAndShadowHosts(this.#host)) {
      this.#observer.observe(element.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
    }
    this.#stopListening = onLocaleRegistered(redraw);
    redraw();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#stopListening?.();
  }

  hostUpdate(): void {
    const marked = elementAndShadowHosts(this.#host).map((element) => element.closest(ASKED_LANGUAGE));
    this.#askedLang = canonical(marked.find(Boolean)?.getAttribute('lang'));
    this.#locale = findLocale(this.#askedLang);
    this.lang = languageOf(this.#essential, this.#sources);
  }

  get #sources(): TextSources {
    return { lang: this.#askedLang, messages: this.#host.messages, locale: this.#locale };
  }
}
