import { html, type PropertyValues, type TemplateResult } from 'lit';
import { pieceStyles, renderPiece } from '../elements/art/pieces.js';
import { renderBoard } from '../elements/board/bind.js';
import { controlStyles } from '../elements/shared/control-styles.js';
import { screenReaderOnlyStyles } from '../elements/shared/live-region.js';
import { Localizer } from '../elements/shared/localizer.js';
import { pageStyles } from '../elements/shared/page-styles.js';
import { PluginScreen } from '../elements/shared/plugin-screen.js';
import { joinSentences } from '../elements/shared/sentences.js';
import { otherSide, type Side, type Square } from '../engine/notation.js';
import { replayTranscript, transcriptOf } from '../engine/replay.js';
import { GAME_ID_LIMIT, type LinkedGame } from '../model/link.js';
import { positionAfter, type SavedRound } from '../model/round.js';
import { asArray, asRecord, isWholeNumber } from '../runtime/fields.js';
import { sendLink, type SendOutcome } from '../runtime/send-link.js';
import {
  firstConflictingMove,
  friendGameFromLink,
  friendGameStatus,
  mergeLinkedMoves,
  newFriendGame,
  playFriendMove,
  rematchOf,
  takeBackUnsentMove,
  type FriendGame,
} from './game.js';
import { renderConflictSheet, renderGameSheet, type SheetActions } from './sheet.js';
import {
  friendGameLabel,
  isFriendGameRemoved,
  readFriendGame,
  removeGame,
  storeGame,
  storeLabel,
  toSavedRound,
} from './stored-games.js';
import { gameStyles } from './styles.js';
import { describeFriendGame, ENGLISH, moveNumberOf } from './words.js';

const randomId = (): number => crypto.getRandomValues(new Uint32Array(1))[0] || 1;

/** The moves of the link that this screen was opened by, if it was. */
function linkedTranscript(state: unknown): string | undefined {
  const { game } = asRecord(state);
  try {
    return game ? transcriptOf(replayTranscript(asArray(asRecord(game).moves).join(''))) : undefined;
  } catch {
    return undefined;
  }
}

/** One game by link. Its state is the game's `id`, with a link's `game` if it came by one. Without an id it is a new game. */
export class FriendGameScreen extends PluginScreen {
  static override styles = [screenReaderOnlyStyles, controlStyles, pieceStyles, pageStyles, gameStyles];

  readonly #text = new Localizer(this, ENGLISH).text;
  /** What came of the latest try at sending these moves. */
  #sent?: { transcript: string; outcome: SendOutcome };
  #isRemoving = false;
  #lastSaid = '';
  #newId = randomId();

  get round(): SavedRound {
    return toSavedRound(this.#friendGame);
  }

  /** There is none in the middle of a turn that a pass has made longer: it would seat the friend on this side. */
  get linkedGame(): LinkedGame | undefined {
    const game = this.#friendGame;
    const isMidTurn = friendGameStatus(game) === 'yourTurn' && game.shared < game.transcript.length / 2;
    return isMidTurn
      ? undefined
      : { screen: 'friend', id: game.id, moves: replayTranscript(game.transcript).map(({ square }) => square) };
  }

  play(square: Square): Promise<boolean> {
    return this.#change((game) => playFriendMove(game, square));
  }

  undo(): Promise<boolean> {
    return this.#change(takeBackUnsentMove);
  }

  protected override focusTarget(): HTMLElement | null {
    return this.find(this.#conflict ? '.sheet button' : 'reversi-board');
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (this.hasUpdated && !changed.has('state')) return;
    this.#isRemoving = false;
    const [id, transcript] = [this.#id, linkedTranscript(this.state)];
    if (id !== asRecord(this.state).id) void this.game.replace({ id }).then(() => (this.#newId = randomId()));
    if (transcript !== undefined) void this.#storeLink(id, transcript);
  }

  protected override render(): TemplateResult {
    const text = this.#text;
    const game = this.#friendGame;
    const steps = replayTranscript(game.transcript);
    const conflict = this.#conflict;
    const isWaiting = friendGameStatus(game) !== 'yourTurn' || !!conflict;
    const board = renderBoard({
      game: { position: positionAfter(game.transcript), moves: steps, lastMove: steps.at(-1) },
      context: { you: game.side, names: { [otherSide(game.side)]: this.#name } },
      edition: 'nook',
      messages: this.messages,
      announcer: this.game,
      isWaiting,
      onPlay: (square) => void this.play(square),
    });
    const sheet = conflict
      ? renderConflictSheet(text, conflict, (keepsLink) => void this.#settle(keepsLink))
      : renderGameSheet({
          text,
          game,
          name: this.#name,
          label: friendGameLabel(this.context.save, game.id),
          link: this.#link,
          outcome: this.#outcome,
          isRemoving: this.#isRemoving,
          canReview: this.game.hasScreen('review'),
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
    const game = this.#friendGame;
    this.game.setHeading({
      title: this.#title,
      note: moveNumberOf(text, game),
      offersRules: true,
    });
    // Compared without the flipped squares, so that the switch for them does not say it all again.
    const said = this.#spoken(false);
    if (said !== this.#lastSaid) this.game.say(this.#spoken(this.context.namesFlips));
    this.#lastSaid = said;
  }

  #spoken(namesFlips: boolean): string {
    const [text, game] = [this.#text, this.#friendGame];
    const { title, detail } = describeFriendGame(text, game, this.#name, namesFlips);
    const sendHint =
      friendGameStatus(game) === 'unsent' &&
      text('nextGame', { button: text(game.transcript ? 'friendSend' : 'friendInvite') });
    return this.#conflict
      ? text('friendConflict', this.#conflict)
      : joinSentences(title.replace(/(?<![.。])$/, '.'), detail, sendHint);
  }

  get #id(): number {
    const { id, game } = asRecord(this.state);
    if (!isWholeNumber(id) || id < 1 || id >= GAME_ID_LIMIT) return this.#newId;
    // Forward may lead to a game that was removed. Only a link brings that back.
    return !game && isFriendGameRemoved(this.context.save, id) ? this.#newId : id;
  }

  /** As stored, with the link that is about to be stored. A new game is stored at its first move. */
  get #friendGame(): FriendGame {
    const [known, transcript] = [readFriendGame(this.context.save, this.#id), linkedTranscript(this.state)];
    return (
      (transcript === undefined ? undefined : mergeLinkedMoves(known, this.#id, transcript)) ??
      known ??
      newFriendGame(this.#id)
    );
  }

  get #conflict(): { number: number; ours: string; theirs: string } | undefined {
    const [ours, theirs = ''] = [this.#friendGame.transcript, linkedTranscript(this.state)];
    const number = firstConflictingMove(ours, theirs);
    return number
      ? { number, ours: replayTranscript(ours)[number - 1].square, theirs: replayTranscript(theirs)[number - 1].square }
      : undefined;
  }

  get #title(): string {
    return friendGameLabel(this.context.save, this.#id) || this.#text('friend');
  }

  /** The friend at the head of a sentence. */
  get #name(): string {
    return friendGameLabel(this.context.save, this.#id) || this.#text('friendSubject');
  }

  get #link(): string {
    const { linkedGame } = this;
    return (linkedGame && this.game.linkTo(linkedGame)) ?? '';
  }

  get #outcome(): SendOutcome | undefined {
    return this.#sent?.transcript === this.#friendGame.transcript ? this.#sent.outcome : undefined;
  }

  #card(side: Side): TemplateResult {
    const game = this.#friendGame;
    const position = positionAfter(game.transcript);
    const isUnsent = friendGameStatus(game) === 'unsent';
    const isOn = side === (isUnsent ? game.side : position.turn);
    return html`<p class="card ${isOn ? 'on' : ''}">
      ${renderPiece('nook', side)}<span>${side === game.side ? this.#text('you') : this.#title}</span>
      <b>${position.count()[side]}</b> ${isOn && isUnsent ? html`<em>${this.#text('friendNotSent')}</em>` : ''}
    </p>`;
  }

  /** Does nothing if the stored game has moved on, as it may have in another tab. */
  async #change(edit: (game: FriendGame) => FriendGame | undefined): Promise<boolean> {
    const seen = this.#friendGame;
    if (this.#conflict) return false;
    const isChanged = await this.game.write((save) => {
      const game = readFriendGame(save, seen.id) ?? seen;
      return game.transcript === seen.transcript ? storeGame(edit(game)) : undefined;
    });
    await this.updateComplete;
    return isChanged;
  }

  #storeLink(id: number, transcript: string): Promise<boolean> {
    return this.game.write((save) => storeGame(mergeLinkedMoves(readFriendGame(save, id), id, transcript)));
  }

  async #settle(keepsLink: boolean): Promise<void> {
    const [id, transcript = ''] = [this.#id, linkedTranscript(this.state)];
    if (keepsLink)
      await this.game.write((save) => storeGame(friendGameFromLink(id, transcript, readFriendGame(save, id))));
    await this.game.replace({ id });
    this.focus();
  }

  /** The pressed button may go with the change, so focus moves to what is next. */
  async #then(change: Promise<unknown>, selector = '.sheet button'): Promise<void> {
    await change;
    this.requestUpdate();
    await this.updateComplete;
    if (!this.shadowRoot?.activeElement) this.find(selector)?.focus();
  }

  async #send(): Promise<void> {
    const { id, transcript } = this.#friendGame;
    const outcome = await sendLink(this.#link, this.#text('friendMessage'));
    this.#sent = { transcript, outcome };
    if (outcome === 'shared' || outcome === 'copied') await this.#storeLink(id, transcript);
    if (outcome === 'shared') return;
    this.requestUpdate();
    await this.updateComplete;
    this.game.say(this.#text(outcome === 'copied' ? 'friendCopied' : 'friendCopyByHand'));
    this.find('[readonly]')?.scrollIntoView({ block: 'nearest' });
  }

  async #rematch(): Promise<void> {
    const game = this.#friendGame;
    const next = rematchOf(game);
    await this.game.write((save) => {
      const stored = !readFriendGame(save, next.id) && storeGame(next);
      return stored
        ? { entries: [...stored.entries, ...storeLabel(next.id, friendGameLabel(save, game.id)).entries] }
        : undefined;
    });
    await this.game.replace({ id: next.id });
  }

  readonly #actions: SheetActions = {
    send: () => void this.#then(this.#send()),
    markSent: () => void this.#storeLink(this.#id, this.#friendGame.transcript),
    takeBack: () => void this.#then(this.undo(), 'reversi-board'),
    rematch: () => void this.#then(this.#rematch(), 'reversi-board'),
    review: () => {
      const { id, human } = this.round;
      void this.game.open('review', { game: { moves: this.linkedGame?.moves }, human, mode: 'friend', roundId: id });
    },
    rename: (label) => void this.game.write(() => storeLabel(this.#id, label)),
    askToRemove: (isRemoving) => {
      this.#isRemoving = isRemoving;
      void this.#then(Promise.resolve(), 'details button');
    },
    remove: () => {
      const id = this.#id;
      void this.game.back().then(() => this.game.write(() => removeGame(id)));
    },
  };
}
