import { html, nothing } from 'lit';
import { formatGame, GAME_FORMATS } from '../../files/format.js';
import { downloadFile } from '../../runtime/download.js';
import { sendLink } from '../../runtime/send-link.js';
import { embedHtmlForBoard } from './article-tag.js';
import type { OwnBoardPage, OwnBoardPageHost, OwnBoardPageView } from './page.js';
import { renderButton, renderToggle } from './parts.js';
import { boardImageToPng, renderBoardImage } from './picture.js';

/** Gives the board away as a link, a picture, a game file or the tag for an article. */
export class SharePage implements OwnBoardPage {
  readonly #host: OwnBoardPageHost;
  #isNumbered = false;
  /** A function, so that it follows the language. */
  #notice?: () => string;
  /** What was last copied. It is shown too, for a page that may not copy. */
  #copied?: string;

  constructor(host: OwnBoardPageHost) {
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
      stage: renderBoardImage(this.#host, this.#isNumbered),
      legend: cursor.step ? renderToggle(text('ownNumbers'), this.#isNumbered, this.#toggleNumbers) : undefined,
      sheet: html`<div class="actions ways">
          ${link ? renderButton(text('ownShareLink'), () => void this.#shareLink(link), 'primary') : nothing}
          ${renderButton(text('ownSavePicture'), () => void this.#savePicture(), link ? '' : 'primary')}
          ${renderButton(text('ownSaveFile'), this.#saveGame)}
          ${renderButton(text('ownCopyTag'), () => void this.#copyTag())}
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
    const tag = embedHtmlForBoard(explorer, game.edition);
    try {
      await navigator.clipboard.writeText(tag);
      this.#tell(() => text('ownTagCopied'), tag);
    } catch {
      this.#tell(() => text('ownNotCopied'), tag);
    }
  }

  async #savePicture(): Promise<void> {
    const file = await boardImageToPng(this.#host.renderRoot.querySelector('.picture') as SVGSVGElement);
    this.#save(file.name, file.type, file);
  }

  readonly #saveGame = (): void => {
    this.#save('reversi.pgn', GAME_FORMATS.pgn.mediaType, formatGame(this.#host.explorer.game, 'pgn'));
  };

  #save(name: string, mediaType: string, contents: BlobPart): void {
    downloadFile(name, mediaType, contents);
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
