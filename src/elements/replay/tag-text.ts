import type { ReactiveController, ReactiveElement } from 'lit';

const BLOCKS = /^(p|div|li|pre|tr|h\d)$/;

/** The text inside a node, with a line break wherever the markup has one. */
function textIn(node: Node): string {
  if (node.nodeType === Node.TEXT_NODE) return node.textContent ?? '';
  const name = node.nodeName.toLowerCase();
  if (name === 'br') return '\n';
  const text = Array.from(node.childNodes, textIn).join('');
  return BLOCKS.test(name) ? `\n${text}\n` : text;
}

/** A blog's editor makes long dashes of the empty squares in a position, and one sign of the dots in `1... d6`. */
const withPlainSigns = (text: string): string =>
  text
    .replace(/(?<=\d)…(?=\s*[a-h][1-8])/gi, '...')
    .replace(/[XO*–—-]{20,}/g, (board) => board.replaceAll('—', '---').replaceAll('–', '--'));

/** Reads the text that an author wrote inside a tag, and draws the tag again when it changes. */
export class TagText implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #redraw = (): void => this.#host.requestUpdate();
  readonly #observer = new MutationObserver(this.#redraw);

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    this.#observer.observe(this.#host, { subtree: true, childList: true, characterData: true });
    this.#host.ownerDocument.addEventListener('readystatechange', this.#redraw);
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
    this.#host.ownerDocument.removeEventListener('readystatechange', this.#redraw);
  }

  /** Empty while the page is still arriving, since half a game would be reported as a bad one. */
  read(): string {
    return this.#host.ownerDocument.readyState === 'loading' ? '' : withPlainSigns(textIn(this.#host));
  }
}
