import { html, nothing, type TemplateResult } from 'lit';
import { renderPieceSwatch } from '../../elements/article/parts.js';
import { sideName } from '../../elements/board/speech.js';
import { joinSentences } from '../../elements/shared/sentences.js';
import type { Square } from '../../engine/notation.js';
import { seededRandomInt } from '../../engine/random.js';
import type { Game } from '../../files/game.js';
import { createFileForm, type FileForm } from '../file-form/index.js';
import {
  draftOfGame,
  draftOfPosition,
  draftToGame,
  draftToPosition,
  findSetupError,
  handicapDraft,
  isSameDraft,
  paintSquare,
  type PositionDraft,
  type SetupBrush,
} from './draft.js';
import { DragTracker } from './drag-tracker.js';
import type { OwnBoardPage, OwnBoardPageHost, OwnBoardPageView } from './page.js';
import { renderButton, renderRadioGroup, sideLabel, SIDES } from './parts.js';
import { randomOpening } from './random-opening.js';

const PAINTS: SetupBrush[] = [...SIDES, 'empty'];
const HANDICAPS = [1, 2, 3, 4];
const FAULT_TEXTS = { centre: 'ownFaultCentre', noMove: 'ownFaultNoMove', over: 'ownFaultOver' } as const;

/** Paints a position, or takes one from a preset, a text or a file. Nothing changes on the board until Done. */
export class SetupPage implements OwnBoardPage {
  readonly #host: OwnBoardPageHost;
  readonly #drag = new DragTracker((square) => this.#paintSquare(square));
  readonly #form: FileForm;
  /** The position that was on the board. */
  readonly #original: PositionDraft;
  #draft: PositionDraft;
  #paint: SetupBrush = 'black';
  #isFormOpen = false;
  #searching?: AbortController;
  #hasSearchFailed = false;

  constructor(host: OwnBoardPageHost, draft?: PositionDraft) {
    this.#host = host;
    this.#original = draftOfPosition(host.explorer.cursor.position);
    this.#draft = draft ?? this.#original;
    this.#form = createFileForm({
      edition: host.game.edition,
      readLabel: () => host.text('ownRead'),
      say: host.game.say,
      onOpen: (game) => this.#load(game),
    });
  }

  view(): OwnBoardPageView {
    const host = this.#host;
    const { text } = host;
    const draft = this.#draft;
    const onSquare = (square: Square): void => {
      this.#paintSquare(square);
      const colour = this.#paint;
      const side = colour !== 'empty' && sideName(text, host.game.edition, colour);
      host.game.say(side ? text('cellPiece', { square, side }) : text('cellEmpty', { square }));
    };
    const notice = this.#hasSearchFailed ? text('ownRandomFailed') : this.#fault;
    this.#form.messages = host.messages;
    return {
      title: text('ownSetUp'),
      note: text('ownSetUpHow'),
      stage: {
        game: { position: draftToPosition(draft), moves: [] },
        context: { standing: this.#standing },
        isWaiting: true,
        onPlay: onSquare,
        onIllegal: onSquare,
      },
      legend: this.#counts(),
      sheet: html`${this.#choices()} ${notice ? html`<p class="notice">${notice}</p>` : nothing}
        <div class="actions four">
          ${renderButton(text('ownStartPosition'), () => this.#loadDraft(handicapDraft(0)))}
          ${renderButton(text('ownRandom'), !this.#searching && (() => void this.#findOpening()))}
          <button class="button" aria-expanded=${this.#isFormOpen} @click=${this.#toggleForm}>
            ${text('ownPaste')}
          </button>
          ${renderButton(text('ownDone'), this.#finish, 'primary')}
        </div>
        ${this.#isFormOpen ? this.#form : nothing}`,
    };
  }

  updated(isInSight: boolean): void {
    if (!isInSight) this.#searching?.abort();
  }

  handleEvent(event: Event): void {
    if (event.type.startsWith('pointer')) this.#drag.track(event as PointerEvent);
    const pasted = (event as Partial<ClipboardEvent>).clipboardData?.getData('text');
    if (!pasted || event.target === this.#form) return;
    event.preventDefault();
    // The form says why if the text is refused.
    this.#isFormOpen = true;
    this.#form.open(pasted);
    this.#host.requestUpdate();
  }

  get #fault(): string | undefined {
    const { text, game } = this.#host;
    const fault = this.#isUnchanged ? undefined : findSetupError(this.#draft);
    return fault && text(FAULT_TEXTS[fault], { side: sideName(text, game.edition, this.#draft.turn) });
  }

  get #isUnchanged(): boolean {
    return this.#draft === this.#original;
  }

  get #standing(): string {
    const { text, game } = this.#host;
    const [black, white, side] = [...SIDES, this.#draft.turn].map((each) => sideName(text, game.edition, each));
    const { black: blackCount, white: whiteCount } = draftToPosition(this.#draft).count();
    return joinSentences(text('score', { black, blackCount, white, whiteCount }), text('sideTurn', { side }));
  }

  #counts(): TemplateResult {
    const { text, game } = this.#host;
    const { black, white } = draftToPosition(this.#draft).count();
    const empty = text('ownEmpties', { count: 64 - black - white });
    return html`<p class="counts" role="img" aria-label=${joinSentences(this.#standing, empty)}>
      ${renderPieceSwatch(game.edition, 'black')}<b>${black}</b> ${renderPieceSwatch(game.edition, 'white')}<b
        >${white}</b
      >
      <span>${empty}</span>
    </p>`;
  }

  #choices(): TemplateResult[] {
    const host = this.#host;
    const { text } = host;
    const draft = this.#draft;
    return [
      renderRadioGroup({
        name: 'paint',
        label: text('ownPaint'),
        values: PAINTS,
        chosen: this.#paint,
        show: (each) =>
          each === 'empty' ? html`<span class="chip"></span>${text('ownEmpty')}` : sideLabel(host, each),
        onChoose: (each) => {
          this.#paint = each;
          host.requestUpdate();
        },
      }),
      renderRadioGroup({
        name: 'turn',
        label: text('ownToMove'),
        values: SIDES,
        chosen: draft.turn,
        show: (side) => sideLabel(host, side),
        onChoose: (turn) => this.#change({ cells: draft.cells, turn }),
      }),
      renderRadioGroup({
        name: 'handicap',
        label: text('ownHandicap'),
        values: HANDICAPS,
        chosen: HANDICAPS.find((corners) => isSameDraft(handicapDraft(corners), { ...draft, turn: 'black' })),
        show: (corners) => corners,
        onChoose: (corners) => this.#loadDraft(handicapDraft(corners)),
      }),
    ];
  }

  #paintSquare(square: Square): void {
    this.#change(paintSquare(this.#draft, square, this.#paint));
  }

  #load(game: Game): void {
    this.#loadDraft(draftOfGame(game));
  }

  #loadDraft(draft: PositionDraft): void {
    this.#change(draft);
    this.#host.game.say(this.#standing);
  }

  #change(draft: PositionDraft): void {
    if (draft === this.#draft) return;
    const faultBefore = this.#fault;
    this.#searching?.abort();
    this.#hasSearchFailed = false;
    this.#draft = draft;
    this.#host.record({ name: 'setup', draft });
    if (this.#fault && this.#fault !== faultBefore) this.#host.game.say(this.#fault);
  }

  async #findOpening(): Promise<void> {
    const { scoreMoves, game, text } = this.#host;
    const { signal } = (this.#searching = new AbortController());
    this.#host.requestUpdate();
    try {
      const opening = await randomOpening(scoreMoves, seededRandomInt(Math.floor(Math.random() * 2 ** 32)), signal);
      game.say(text('ownRandomFound', { moves: opening.moves.join(', ') }));
      this.#load(opening);
    } catch {
      this.#hasSearchFailed = !signal.aborted;
      if (this.#hasSearchFailed) game.say(text('ownRandomFailed'));
    }
    this.#searching = undefined;
    this.#host.requestUpdate();
  }

  readonly #toggleForm = (): void => {
    this.#isFormOpen = !this.#isFormOpen;
    this.#host.requestUpdate();
    if (this.#isFormOpen) requestAnimationFrame(() => this.#form.focus());
  };

  readonly #finish = (): void => {
    const { game, renderRoot } = this.#host;
    const fault = this.#fault;
    if (fault) {
      game.say(fault);
      renderRoot.querySelector('.notice')?.scrollIntoView({ block: 'nearest' });
    } else if (this.#isUnchanged) void game.back();
    else this.#host.finishWith(draftToGame(this.#draft));
  };
}
