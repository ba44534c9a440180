import { html, nothing } from 'lit';
import { formatGame, GAME_FORMATS } from '../../files/format.js';
import { download } from '../../runtime/download.js';
import { sendLink } from '../../runtime/send-link.js';
import { articleTag } from './article-tag.js';
import type { BoardPage, PageHost, OwnBoardPageView } from './page.js';
import { button, toggle } from './parts.js';
import { picture, pictureFile } from './picture.js';

/** Gives the board away as a link, a picture, a game file or the tag for an article. */
export class SharePage implements BoardPage {
  readonly #host: PageHost;
  #isNumbered = false;
  /** A function, so that it follows the language. */
  #notice?: () => string;
  /** What was last copied. It is shown too, for a page that may not copy. */
  #copied?: string;

  constructor(host: PageHost) {
    this.#host = host;
  }

  view(): OwnBoardPageView {
    const { text, game, explorer, linkedGame } = this.#host;
    const { cursor } = explorer;
    const link = linkedGame && game.linkTo(linkedGame);
    const copied = html`<textarea
      readonly
      rows="2"
      aria-label=${text('ownCopiedText')}
      .value=${this.#copied ?? ''}
      @focus=${({ target }: Event) => (target as HTMLTextAreaElement).select()}
    ></textarea>`;
    return {
      title: text('ownShare'),
      stage: picture(this.#host, this.#isNumbered),
      legend: cursor.step ? toggle(text('ownNumbers'), this.#isNumbered, this.#toggleNumbers) : undefined,
      sheet: html`<div class="actions ways">
          ${link ? button(text('ownShareLink'), () => void this.#shareLink(link), 'primary') : nothing}
          ${button(text('ownSavePicture'), () => void this.#savePicture(), link ? '' : 'primary')}
          ${button(text('ownSaveFile'), this.#saveGame)} ${button(text('ownCopyTag'), () => void this.#copyTag())}
        </div>
        ${this.#notice ? html`<p class="notice">${this.#notice()}</p>` : nothing} ${this.#copied ? copied : nothing}`,
    };
  }

  readonly #toggleNumbers = (): void => {
    this.#isNumbered = !this.#isNumbered;
    this.#host.requestUpdate();
  };

  async #shareLink(url: string): Promise<void> {
    const outcome = await sendLink(url);
    if (outcome === 'copied' || outcome === 'failed')
      this.#tell(() => this.#host.text(outcome === 'copied' ? 'ownLinkCopied' : 'ownNotCopied'), url);
  }

  async #copyTag(): Promise<void> {
    const { text, game, explorer } = this.#host;
    const tag = articleTag(explorer, game.edition);
    try {
      await navigator.clipboard.writeText(tag);
      this.#tell(() => text('ownTagCopied'), tag);
    } catch {
      this.#tell(() => text('ownNotCopied'), tag);
    }
  }

  async #savePicture(): Promise<void> {
    const file = await pictureFile(this.#host.renderRoot.querySelector('.picture') as SVGSVGElement);
    this.#save(file.name, file.type, file);
  }

  readonly #saveGame = (): void => {
    this.#save('reversi.pgn', GAME_FORMATS.pgn.mediaType, formatGame(this.#host.explorer.game, 'pgn'));
  };

  #save(name: string, mediaType: string, contents: BlobPart): void {
    download(name, mediaType, contents);
    this.#tell(() => this.#host.text('fileSaved', { name }));
  }

  #tell(notice: () => string, copied?: string): void {
    const host = this.#host;
    this.#notice = notice;
    this.#copied = copied;
    host.game.say(notice());
    host.requestUpdate();
    requestAnimationFrame(() =>
      host.renderRoot.querySelector('.sheet > :last-child')?.scrollIntoView({ block: 'nearest' }),
    );
  }
}
