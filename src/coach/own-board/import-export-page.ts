import { html } from 'lit';
import { createFileForm, type FileForm } from '../file-form/index.js';
import { serializeGame } from '../review/screen/state.js';
import type { OwnBoardPage, OwnBoardPageHost, OwnBoardPageView } from './page.js';

/** Stands in for the board while a host's text is read, and stays with the cause if that is refused. */
export class ImportExportPage implements OwnBoardPage {
  readonly #host: OwnBoardPageHost;
  readonly #form: FileForm;

  constructor(host: OwnBoardPageHost, source: string) {
    const { edition, say, replace } = host.game;
    this.#host = host;
    this.#form = createFileForm({
      edition,
      say,
      readLabel: () => host.text('ownRead'),
      onOpen: (game) => void replace({ game: serializeGame(game) }),
    });
    this.#form.open(source);
  }

  view(): OwnBoardPageView {
    this.#form.messages = this.#host.messages;
    return { title: this.#host.text('ownTitle'), stage: html``, sheet: html`${this.#form}` };
  }
}
