import { asksFirst, obstacleTo, priceOf } from '../../../model/helps.js';
import type { Match } from '../../../match/match.js';
import type { News } from '../../../match/news.js';
import { isLost } from '../../../model/round.js';
import type { Help } from '../../../model/prices.js';
import type { Mode } from '../../../model/modes.js';
import type { FocusKeeper } from './focus-keeper.js';
import type { ReversiGame } from '../reversi-game.js';

export interface Question {
  about: 'undo' | 'restart' | 'review';
  /** The opponent picked in the Arcade, when that is what is being asked about. */
  mode?: Mode;
  proceed: () => Promise<boolean>;
}

/** What the buttons do: the tag's own methods, after a question where the rules call for one. */
export class Controls {
  dialog?: Question | 'rules';
  /** The rules were asked for from the keyboard, so the keys come first. */
  keysFirst = false;

  readonly #game: ReversiGame;
  readonly #match: () => Match | undefined;
  readonly #focus: FocusKeeper;

  constructor(game: ReversiGame, match: () => Match | undefined, focus: FocusKeeper) {
    this.#game = game;
    this.#match = match;
    this.#focus = focus;
  }

  open(dialog?: Question | 'rules', keysFirst = false): void {
    this.dialog = dialog;
    this.keysFirst = keysFirst;
    this.#game.requestUpdate();
  }

  confirm({ proceed }: Question): void {
    this.#focus.moveOn();
    this.open();
    void proceed();
  }

  /** A question is about the round as it stood. Only the computer's reply leaves it standing. */
  hear(news: News): void {
    const isOvertaken = news.type === 'move' ? news.isPersons : ['screen', 'start', 'undo'].includes(news.type);
    if (isOvertaken && this.dialog !== 'rules') this.open();
  }

  help(help: Help): void {
    const match = this.#match();
    const round = match?.round;
    if (!round) return;
    const isWithinReach = !obstacleTo(help, round) && priceOf(help, round) <= (match.balance ?? Infinity);
    const about = help !== 'hint' && isWithinReach && asksFirst(help, round) && help;
    this.#ask(about, () => this.#game[help]());
  }

  pickOpponent(mode: Mode): void {
    const round = this.#match()?.round;
    if (round && round.mode !== mode)
      this.#ask(asksFirst('restart', round) && 'restart', () => this.#game.start(mode), mode);
  }

  review(): void {
    const round = this.#match()?.round;
    const endsUndo = round && round.counts && isLost(round) && !round.reviewed;
    this.#ask(!!endsUndo && 'review', () => this.#game.review());
  }

  #ask(about: Question['about'] | false, proceed: Question['proceed'], mode?: Mode): void {
    if (about) this.open({ about, proceed, mode });
    else void proceed();
  }
}
