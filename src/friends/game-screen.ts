import { html, type PropertyValues, type TemplateResult } from 'lit';
import { pageStyles } from '../elements/shared/page-styles.js';
import { piece, pieceStyles } from '../elements/art/pieces.js';
import { renderBoard } from '../elements/board/bind.js';
import { controlStyles } from '../elements/shared/control-styles.js';
import { spokenStyles } from '../elements/shared/live-region.js';
import { Localizer } from '../elements/shared/localizer.js';
import { MovableElement } from '../elements/shared/movable-element.js';
import { sentences } from '../elements/shared/sentences.js';
import { otherSide, type Side, type Square } from '../engine/notation.js';
import { replay, transcriptOf } from '../engine/replay.js';
import type { Messages } from '../i18n/messages.js';
import { ID_LIMIT, type LinkedGame } from '../model/link.js';
import { positionAfter, type SavedRound } from '../model/round.js';
import type { GameApi, PluginContext } from '../plugins/plugin.js';
import { fieldsOf, isWholeNumber, itemsOf } from '../runtime/fields.js';
import {
  conflictBetween,
  fromLink,
  newGame,
  play,
  rematchOf,
  statusOf,
  takeBack,
  withLink,
  type FriendGame,
} from './game.js';
import { sendLink, type SendOutcome } from '../runtime/send-link.js';
import { conflictSheet, gameSheet, type SheetActions } from './sheet.js';
import { asRound, friendGameIn, isRemoved, labelOf, removeGame, storeGame, storeLabel } from './stored-games.js';
import { gameStyles } from './styles.js';
import { describe, ENGLISH, moveNumberOf } from './words.js';

const randomId = (): number => crypto.getRandomValues(new Uint32Array(1))[0] || 1;

/** The moves of the link that this screen was opened by, if it was. */
function linkedTranscript(state: unknown): string | undefined {
  const { game } = fieldsOf(state);
  try {
    return game ? transcriptOf(replay(itemsOf(fieldsOf(game).moves).join(''))) : undefined;
  } catch {
    return undefined;
  }
}

/** One game by link. Its state is the game's `id`, with a link's `game` if it came by one. Without an id it is a new game. */
export class FriendGameScreen extends MovableElement {
  static override styles = [spokenStyles, controlStyles, pieceStyles, pageStyles, gameStyles];
  static override properties = {
    messages: { attribute: false },
    context: { attribute: false },
    state: { attribute: false },
  };

  declare messages?: Messages;
  declare context: PluginContext;
  declare state?: unknown;

  readonly #text = new Localizer(this, ENGLISH).text;
  readonly #api: GameApi;
  /** What came of the latest try at sending these moves. */
  #sent?: { transcript: string; outcome: SendOutcome };
  #isRemoving = false;
  #lastSaid = '';
  #newId = randomId();

  constructor(api: GameApi) {
    super();
    this.#api = api;
  }

  get round(): SavedRound {
    return asRound(this.#game);
  }

  /** There is none in the middle of a turn that a pass has made longer: it would seat the friend on this side. */
  get linkedGame(): LinkedGame | undefined {
    const game = this.#game;
    const isMidTurn = statusOf(game) === 'yourTurn' && game.shared < game.transcript.length / 2;
    return isMidTurn
      ? undefined
      : { screen: 'friend', id: game.id, moves: replay(game.transcript).map(({ square }) => square) };
  }

  play(square: Square): Promise<boolean> {
    return this.#change((game) => play(game, square));
  }

  undo(): Promise<boolean> {
    return this.#change(takeBack);
  }

  override focus(options?: FocusOptions): void {
    this.performUpdate();
    this.renderRoot.querySelector<HTMLElement>(this.#conflict ? '.sheet button' : 'reversi-board')?.focus(options);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (this.hasUpdated && !changed.has('state')) return;
    this.#isRemoving = false;
    const [id, transcript] = [this.#id, linkedTranscript(this.state)];
    if (id !== fieldsOf(this.state).id) void this.#api.replace({ id }).then(() => (this.#newId = randomId()));
    if (transcript !== undefined) void this.#storeLink(id, transcript);
  }

  protected override render(): TemplateResult {
    const text = this.#text;
    const game = this.#game;
    const steps = replay(game.transcript);
    const conflict = this.#conflict;
    const isWaiting = statusOf(game) !== 'yourTurn' || !!conflict;
    const board = renderBoard({
      game: { position: positionAfter(game.transcript), moves: steps, lastMove: steps.at(-1) },
      context: { you: game.side, names: { [otherSide(game.side)]: this.#name } },
      edition: 'nook',
      messages: this.messages,
      announcer: this.#api,
      isWaiting,
      onPlay: (square) => void this.play(square),
    });
    const sheet = conflict
      ? conflictSheet(text, conflict, (keepsLink) => void this.#settle(keepsLink))
      : gameSheet({
          text,
          game,
          name: this.#name,
          label: labelOf(this.context.save, game.id),
          link: this.#link,
          outcome: this.#outcome,
          isRemoving: this.#isRemoving,
          canReview: this.#api.hasScreen('review'),
          actions: this.#actions,
        });
    return html`<div class="game">
      <h3 class="spoken">${this.#title}</h3>
      <div class="cards">${this.#card('black')}${this.#card('white')}</div>
      <reversi-words></reversi-words>${board}
      <div class="sheet">${sheet}</div>
    </div>`;
  }

  protected override updated(): void {
    const text = this.#text;
    const game = this.#game;
    this.#api.setHeading({ title: this.#title, note: `${text('friendByLink')} · ${moveNumberOf(text, game)}` });
    // Compared without the flipped squares, so that the switch for them does not say it all again.
    const said = this.#spoken(false);
    if (said !== this.#lastSaid) this.#api.say(this.#spoken(this.context.namesFlips));
    this.#lastSaid = said;
  }

  #spoken(namesFlips: boolean): string {
    const [text, game] = [this.#text, this.#game];
    const { title, detail } = describe(text, game, this.#name, namesFlips);
    const sendHint =
      statusOf(game) === 'unsent' &&
      text('nextGame', { button: text(game.transcript ? 'friendSend' : 'friendInvite') });
    return this.#conflict
      ? text('friendConflict', this.#conflict)
      : sentences(title.replace(/(?<![.。])$/, '.'), detail, sendHint);
  }

  get #id(): number {
    const { id, game } = fieldsOf(this.state);
    if (!isWholeNumber(id) || id < 1 || id >= ID_LIMIT) return this.#newId;
    // Forward may lead to a game that was removed. Only a link brings that back.
    return !game && isRemoved(this.context.save, id) ? this.#newId : id;
  }

  /** As stored, with the link that is about to be stored. A new game is stored at its first move. */
  get #game(): FriendGame {
    const [known, transcript] = [friendGameIn(this.context.save, this.#id), linkedTranscript(this.state)];
    return (transcript === undefined ? undefined : withLink(known, this.#id, transcript)) ?? known ?? newGame(this.#id);
  }

  get #conflict(): { number: number; ours: string; theirs: string } | undefined {
    const [ours, theirs = ''] = [this.#game.transcript, linkedTranscript(this.state)];
    const number = conflictBetween(ours, theirs);
    return number
      ? { number, ours: replay(ours)[number - 1].square, theirs: replay(theirs)[number - 1].square }
      : undefined;
  }

  get #title(): string {
    return labelOf(this.context.save, this.#id) || this.#text('friend');
  }

  /** The friend at the head of a sentence. */
  get #name(): string {
    return labelOf(this.context.save, this.#id) || this.#text('friendSubject');
  }

  get #link(): string {
    const { linkedGame } = this;
    return (linkedGame && this.#api.linkTo(linkedGame)) ?? '';
  }

  get #outcome(): SendOutcome | undefined {
    return this.#sent?.transcript === this.#game.transcript ? this.#sent.outcome : undefined;
  }

  #card(side: Side): TemplateResult {
    const game = this.#game;
    const position = positionAfter(game.transcript);
    const isUnsent = statusOf(game) === 'unsent';
    const isOn = side === (isUnsent ? game.side : position.turn);
    return html`<p class="card ${isOn ? 'on' : ''}">
      ${piece('nook', side)}<span>${side === game.side ? this.#text('you') : this.#title}</span>
      <b>${position.count()[side]}</b> ${isOn && isUnsent ? html`<em>${this.#text('friendNotSent')}</em>` : ''}
    </p>`;
  }

  /** Does nothing if the stored game has moved on, as it may have in another tab. */
  async #change(edit: (game: FriendGame) => FriendGame | undefined): Promise<boolean> {
    const seen = this.#game;
    if (this.#conflict) return false;
    const isChanged = await this.#api.write((save) => {
      const game = friendGameIn(save, seen.id) ?? seen;
      return game.transcript === seen.transcript ? storeGame(edit(game)) : undefined;
    });
    await this.updateComplete;
    return isChanged;
  }

  #storeLink(id: number, transcript: string): Promise<boolean> {
    return this.#api.write((save) => storeGame(withLink(friendGameIn(save, id), id, transcript)));
  }

  async #settle(keepsLink: boolean): Promise<void> {
    const [id, transcript = ''] = [this.#id, linkedTranscript(this.state)];
    if (keepsLink) await this.#api.write((save) => storeGame(fromLink(id, transcript, friendGameIn(save, id))));
    await this.#api.replace({ id });
    this.focus();
  }

  /** The pressed button may go with the change, so focus moves to what is next. */
  async #then(change: Promise<unknown>, selector = '.sheet button'): Promise<void> {
    await change;
    this.requestUpdate();
    await this.updateComplete;
    if (!this.shadowRoot?.activeElement) this.renderRoot.querySelector<HTMLElement>(selector)?.focus();
  }

  async #send(): Promise<void> {
    const { id, transcript } = this.#game;
    const outcome = await sendLink(this.#link, this.#text('friendMessage'));
    this.#sent = { transcript, outcome };
    if (outcome === 'shared' || outcome === 'copied') await this.#storeLink(id, transcript);
    if (outcome === 'shared') return;
    this.requestUpdate();
    await this.updateComplete;
    this.#api.say(this.#text(outcome === 'copied' ? 'friendCopied' : 'friendCopyByHand'));
    this.renderRoot.querySelector('[readonly]')?.scrollIntoView({ block: 'nearest' });
  }

  async #rematch(): Promise<void> {
    const game = this.#game;
    const next = rematchOf(game);
    await this.#api.write((save) => {
      const stored = !friendGameIn(save, next.id) && storeGame(next);
      return stored
        ? { entries: [...stored.entries, ...storeLabel(next.id, labelOf(save, game.id)).entries] }
        : undefined;
    });
    await this.#api.replace({ id: next.id });
  }

  readonly #actions: SheetActions = {
    send: () => void this.#then(this.#send()),
    markSent: () => void this.#storeLink(this.#id, this.#game.transcript),
    takeBack: () => void this.#then(this.undo(), 'reversi-board'),
    rematch: () => void this.#then(this.#rematch(), 'reversi-board'),
    review: () => {
      const { id, human } = this.round;
      void this.#api.open('review', { game: { moves: this.linkedGame?.moves }, human, mode: 'friend', roundId: id });
    },
    rename: (label) => void this.#api.write(() => storeLabel(this.#id, label)),
    askToRemove: (isRemoving) => {
      this.#isRemoving = isRemoving;
      void this.#then(Promise.resolve(), 'details button');
    },
    remove: () => {
      const id = this.#id;
      void this.#api.back().then(() => this.#api.write(() => removeGame(id)));
    },
  };
}
