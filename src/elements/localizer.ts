import type { ReactiveController, ReactiveElement } from 'lit';
import { format, type Texts, type Translate } from '../messages/text.js';
import { registry } from '../registry.js';

type Localized = ReactiveElement & { messages?: Partial<Texts> };

/** The element and the hosts of the shadow roots around it, innermost first. */
function withHosts(element: Element): Element[] {
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? [element, ...withHosts(root.host)] : [element];
}

function canonical(tag: string | null | undefined): string {
  try {
    return new Intl.Locale(tag?.replace('_', '-') ?? '').toString();
  } catch {
    return 'en';
  }
}

/** Gives an element its texts: its `messages` first, then the page's language, then English. */
export class Localizer<English extends Texts> implements ReactiveController {
  /** The language that the texts are in, for a `lang` attribute around them. */
  lang = 'en';

  readonly #host: Localized;
  readonly #english: English;
  #locale: Texts = {};
  #observer?: MutationObserver;

  constructor(host: Localized, english: English) {
    this.#host = host;
    this.#english = english;
    host.addController(this);
  }

  readonly text: Translate<English> = (key, ...[values]) =>
    format(this.#host.messages?.[key], this.lang, values) ??
    format(this.#locale[key], this.lang, values) ??
    format(this.#english[key], 'en', values) ??
    key;

  readonly #refresh = (): void => {
    this.#host.requestUpdate();
  };

  hostConnected(): void {
    this.#observer = new MutationObserver(this.#refresh);
    for (const element of withHosts(this.#host)) {
      this.#observer.observe(element.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
    }
    registry().listeners.add(this.#refresh);
    this.#refresh();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    registry().listeners.delete(this.#refresh);
  }

  hostUpdate(): void {
    const marked = withHosts(this.#host).map((element) => element.closest('[lang]'));
    const lang = canonical(marked.find(Boolean)?.getAttribute('lang'));
    const { locales } = registry();
    const locale = locales[lang.toLowerCase()] ?? locales[lang.split('-')[0]];
    this.#locale = locale ?? {};
    this.lang = locale || this.#host.messages || lang.startsWith('en-') ? lang : 'en';
  }
}
