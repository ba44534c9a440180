import { hasOneMove } from '../../../model/helps.js';
import type { News } from '../../../match/news.js';
import type { Round } from '../../../model/round.js';
import type { Edition } from '../../../model/editions.js';
import type { Ending } from '../../../plugins/plugin.js';
import { Queue } from '../../../runtime/queue.js';
import { LiveRegion } from '../../shared/live-region.js';
import { sentences } from '../../shared/sentences.js';
import { LAYOUTS } from '../layouts.js';
import type { GameText } from '../texts.js';
import { modeName, Words } from '../words.js';

/** A round's first words wait for focus to reach the board, which could cut them off. */
const AFTER_FOCUS_MS = 400;

/** News that is shown as well as spoken, until the person next does something. */
function noticeOf(text: GameText, news: News | undefined): string | undefined {
  switch (news?.type) {
    case 'illegal':
      return text(news.isTaken ? 'squareTaken' : 'flipsNothing', { square: news.square });
    case 'unavailable':
      return news.obstacle === 'notOffered' ? undefined : text(news.obstacle);
    case 'refused':
      if (news.balance === null || news.balance >= news.price) return text('walletRefused');
      return sentences(
        text('tooFewCoins', { help: text(news.help), count: news.price }),
        text('balance', { count: news.balance }),
      );
    case 'coins':
      if (news.reason === 'gift') return text('gift', { count: news.amount });
      return news.reason === 'refund' ? text('refunded', { count: news.amount }) : undefined;
    case 'walletFailed':
      return text(news.isOwed ? 'walletOwes' : 'walletFailed');
    case 'modeMissing':
    case 'modeArrived':
      return text(news.type, { mode: text(news.mode) });
    case 'storageFailed':
      return text('notSaving');
    default:
      return undefined;
  }
}

function speechOf(text: GameText, edition: Edition, news: News, flipNaming: { isOn: boolean }): string | undefined {
  if (news.type === 'paid' || news.type === 'coins') {
    const reason = news.type === 'paid' ? text('paid', { count: news.amount }) : noticeOf(text, news);
    return sentences(reason, news.balance !== null && text('balance', { count: news.balance }));
  }
  if (!('round' in news)) return noticeOf(text, news);
  const { round } = news;
  const words = new Words(text, edition, round);
  switch (news.type) {
    case 'start':
      return sentences(
        text(news.resumed ? 'resumed' : 'started', { mode: modeName(text, round) }),
        words.seat,
        round.steps.length && !round.result && sentences(words.score, words.lastMove, words.standingPass),
      );
    case 'move':
      return flipNaming.isOn ? words.spokenMoveInFull(news.step) : words.spokenMove(news.step);
    case 'pass':
      return words.pass(news.side);
    case 'undo':
      return text('undone', { squares: news.squares.join(', ') });
    case 'hint':
      return sentences(text('hintSpoken', { square: round.hint ?? '' }), hasOneMove(round) && words.hint);
    case 'askedAgain':
      return words.waiting;
    case 'opponentFailed':
      return words.stall;
    case 'end':
      return undefined;
  }
}

const isPlay = ({ type }: News): boolean => ['start', 'move', 'pass', 'undo'].includes(type);

function outdates(news: News, notice: News | undefined): boolean {
  // Whatever stood in a help's way may have gone with the computer's move.
  if (news.type === 'move') return news.isPersons || notice?.type === 'unavailable';
  if (news.type === 'coins') return notice?.type === 'walletFailed';
  return ['screen', 'start', 'undo', 'hint', 'end'].includes(news.type);
}

/** Turns news into one spoken message, and keeps the notice that the status shows. */
export class Narrator {
  readonly region = new LiveRegion();

  readonly #text: GameText;
  readonly #flipNaming: { isOn: boolean };
  #notice?: News;
  /** A gift can arrive before the first screen, which must not wipe it. */
  #hasBegun = false;
  readonly #queue = new Queue();

  constructor(text: GameText, flipNaming: { isOn: boolean }) {
    this.#text = text;
    this.#flipNaming = flipNaming;
  }

  get notice(): string | undefined {
    const notice = noticeOf(this.#text, this.#notice);
    return notice && sentences(notice, this.#notice?.type === 'illegal' && this.#text('pickDot'));
  }

  /** Drops what has been said, so that reading down the page does not find it. */
  readonly forget = (): void => {
    this.region.element.textContent = '';
  };

  /** A refusal names the balance, which another tab can change. */
  hearBalance(balance: number | null | undefined): void {
    if (this.#notice?.type === 'refused' && this.#notice.balance !== balance) this.#notice = undefined;
  }

  hear(news: News[], edition: Edition, round: Round | null, ending?: Ending): void {
    const text = this.#text;
    for (const each of news) {
      if (noticeOf(text, each)) this.#notice = each;
      else if (this.#hasBegun && outdates(each, this.#notice)) this.#notice = undefined;
    }
    const has = (kind: News['type']): boolean => news.some(({ type }) => type === kind);
    if (this.#hasBegun && has('screen')) this.forget();
    this.#hasBegun ||= has('screen');
    const speak = (items: News[]): string =>
      sentences(...items.map((each) => speechOf(text, edition, each, this.#flipNaming)));
    const play = speak(news.filter(isPlay));
    const words = round && new Words(text, edition, round);
    const message = sentences(
      play,
      play && sentences(words?.turn, words?.earlyEnd),
      has('end') && sentences(words?.prize, ending?.spoken, ending?.note),
      speak(news.filter((each) => !isPlay(each))),
      // Whoever cannot see the dots is told where they are.
      has('illegal') && words?.legalMoves,
      play && round?.result && text('nextGame', { button: ending?.nextRound ?? text(LAYOUTS[edition].nextRoundLabel) }),
    );
    if (!message) return;
    void this.#queue.run(async () => {
      if (has('start')) await new Promise((resolve) => setTimeout(resolve, AFTER_FOCUS_MS));
      this.region.say(message);
    });
  }
}
