import type { GameEvent } from '../../../match/game-events.js';
import type { Edition } from '../../../model/editions.js';
import { hasOnlyOneMove } from '../../../model/helps.js';
import type { Round } from '../../../model/round.js';
import type { EndCardExtra } from '../../../plugins/plugin.js';
import { TaskQueue } from '../../../runtime/queue.js';
import { LiveRegion } from '../../shared/live-region.js';
import { joinSentences } from '../../shared/sentences.js';
import { EDITION_LAYOUTS } from '../layouts.js';
import type { GameText } from '../texts.js';
import { modeName, RoundDescriber } from '../words.js';

/** A screen's first words wait for focus to arrive, which could cut them off. */
const AFTER_FOCUS_MS = 400;

const LINK_TEXTS = {
  cut: 'linkCut',
  altered: 'linkAltered',
  unavailable: 'linkUnavailable',
  busy: 'linkBusy',
} as const;

/** The words for an event that is shown as well as spoken, until the person next does something. */
function noticeOf(text: GameText, event: GameEvent | undefined): string | undefined {
  switch (event?.type) {
    case 'illegal':
      return text(event.isTaken ? 'squareTaken' : 'flipsNothing', { square: event.square });
    case 'unavailable':
      return event.obstacle === 'notOffered' ? undefined : text(event.obstacle);
    case 'refused':
      if (event.balance === null || event.balance >= event.price) return text('walletRefused');
      return joinSentences(
        text('tooFewCoins', { help: text(event.help), count: event.price }),
        text('balance', { count: event.balance }),
      );
    case 'coins':
      if (event.reason === 'gift') return text('gift', { count: event.amount });
      return event.reason === 'refund' ? text('refunded', { count: event.amount }) : undefined;
    case 'walletFailed':
      return text(event.isOwed ? 'walletOwes' : 'walletFailed');
    case 'modeMissing':
    case 'modeArrived':
      return text(event.type, { mode: text(event.mode) });
    case 'hintFailed':
    case 'loadFailed':
      return text('loadFailed');
    case 'linkRefused':
      return text(LINK_TEXTS[event.cause]);
    case 'hintAsked':
      return text('hintThinking');
    case 'storageFailed':
      return text('notSaving');
    default:
      return undefined;
  }
}

function speechOf(
  text: GameText,
  edition: Edition,
  event: GameEvent,
  flipNaming: { isOn: boolean },
  hintNote?: string,
): string | undefined {
  if (event.type === 'paid' || event.type === 'coins') {
    const reason = event.type === 'paid' ? text('paid', { count: event.amount }) : noticeOf(text, event);
    return joinSentences(reason, event.balance !== null && text('balance', { count: event.balance }));
  }
  if (!('round' in event)) return noticeOf(text, event);
  const { round } = event;
  const words = new RoundDescriber(text, edition, round);
  switch (event.type) {
    case 'start':
      return joinSentences(
        text(event.resumed ? 'resumed' : 'started', { mode: modeName(text, round) }),
        words.seat,
        round.steps.length && !round.result && joinSentences(words.score, words.lastMove, words.standingPass),
      );
    case 'move':
      return flipNaming.isOn ? words.spokenMoveInFull(event.step) : words.spokenMove(event.step);
    case 'pass':
      return words.pass(event.side);
    case 'undo':
      return text('undone', { squares: event.squares.join(', ') });
    case 'hint':
      return joinSentences(
        text('hintSpoken', { square: round.hint ?? '' }),
        hasOnlyOneMove(round) ? words.hint : hintNote,
      );
    case 'askedAgain':
      return words.waiting;
    case 'opponentFailed':
      return words.stall;
    case 'hintFailed':
      return noticeOf(text, event);
    case 'end':
      return undefined;
  }
}

const isPlay = ({ type }: GameEvent): boolean => ['start', 'move', 'pass', 'undo'].includes(type);

function outdates(event: GameEvent, notice: GameEvent | undefined): boolean {
  // A help that was unavailable may be available after the computer's move.
  if (event.type === 'move') return event.isPersons || notice?.type === 'unavailable';
  if (event.type === 'coins') return notice?.type === 'walletFailed';
  if (event.type === 'navigate') return notice?.type === 'linkRefused';
  return ['screen', 'start', 'undo', 'hint', 'end'].includes(event.type);
}

/** Turns events into one spoken message, and keeps the notice that the status shows. */
export class Narrator {
  readonly region = new LiveRegion();

  readonly #text: GameText;
  readonly #flipNaming: { isOn: boolean };
  #notice?: GameEvent;
  /** A gift can arrive before the first screen, which must not wipe it. */
  #hasBegun = false;
  readonly #queue = new TaskQueue();
  /** What a plugin's screen has said while focus is on its way there. */
  #held?: string[];

  constructor(text: GameText, flipNaming: { isOn: boolean }) {
    this.#text = text;
    this.#flipNaming = flipNaming;
  }

  get notice(): string | undefined {
    const notice = noticeOf(this.#text, this.#notice);
    return notice && joinSentences(notice, this.#notice?.type === 'illegal' && this.#text('pickDot'));
  }

  /** The one notice that a plugin's screen shows too. */
  get linkNotice(): string | undefined {
    return this.#notice?.type === 'linkRefused' ? this.notice : undefined;
  }

  /** Drops what has been said, so that reading down the page does not find it. */
  readonly forget = (): void => {
    this.region.clear();
    this.#held &&= [];
  };

  /** Speaks for a plugin's screen. */
  say(message: string, isFocusMoving: boolean): void {
    if (isFocusMoving && !this.#held) {
      this.#held = [];
      setTimeout(() => {
        if (this.#held?.length) this.region.say(joinSentences(...this.#held));
        this.#held = undefined;
      }, AFTER_FOCUS_MS);
    }
    if (this.#held) this.#held.push(message);
    else this.region.say(message);
  }

  /** A refusal names the balance, which another tab can change. */
  onBalance(balance: number | null | undefined): void {
    if (this.#notice?.type === 'refused' && this.#notice.balance !== balance) this.#notice = undefined;
  }

  onEvents(events: GameEvent[], edition: Edition, round: Round | null, extra?: EndCardExtra, hintNote?: string): void {
    const text = this.#text;
    for (const each of events) {
      if (noticeOf(text, each)) this.#notice = each;
      else if (this.#hasBegun && outdates(each, this.#notice)) this.#notice = undefined;
    }
    const has = (kind: GameEvent['type']): boolean => events.some(({ type }) => type === kind);
    if (this.#hasBegun && has('screen')) this.forget();
    this.#hasBegun ||= has('screen');
    const speak = (items: GameEvent[]): string =>
      joinSentences(...items.map((each) => speechOf(text, edition, each, this.#flipNaming, hintNote)));
    const play = speak(events.filter(isPlay));
    const words = round && new RoundDescriber(text, edition, round);
    const message = joinSentences(
      play,
      play && joinSentences(words?.turn, words?.earlyEnd),
      has('end') && joinSentences(words?.prize, extra?.spoken, extra?.note),
      speak(events.filter((each) => !isPlay(each))),
      // After an illegal move, a screen reader also lists the legal ones.
      has('illegal') && words?.legalMoves,
      play &&
        round?.result &&
        text('nextGame', { button: extra?.nextRound ?? text(EDITION_LAYOUTS[edition].nextRoundLabel) }),
    );
    if (!message) return;
    void this.#queue.run(async () => {
      if (has('start')) await new Promise((resolve) => setTimeout(resolve, AFTER_FOCUS_MS));
      this.region.say(message);
    });
  }
}
