import type { ReactiveControllerHost } from 'lit';
import type { News } from '../../../match/news.js';
import type { Mode } from '../../../model/modes.js';
import type { ReversiBoard } from '../../board/reversi-board.js';
import type { FocusKeeper } from './focus-keeper.js';

export interface Question {
  kind: 'question';
  about: 'undo' | 'restart' | 'review';
  fee?: number;
  /** The opponent picked in the Arcade, when that is what is being asked about. */
  mode?: Mode;
  proceed: () => unknown;
}

export interface Reminder {
  kind: 'reminder';
  /** Asked for from the keyboard, it leads with the keys. */
  leadsWith: 'rules' | 'keys';
}

/** Board in words, for the round's board or for one on a plugin's page. */
export interface WordsDialog {
  kind: 'words';
  board: ReversiBoard;
}

type Dialog = Question | Reminder | WordsDialog;

/** Which dialog is open, if any. */
export class Dialogs {
  current?: Dialog;

  readonly #host: ReactiveControllerHost;
  readonly #focus: FocusKeeper;

  constructor(host: ReactiveControllerHost, focus: FocusKeeper) {
    this.#host = host;
    this.#focus = focus;
  }

  get question(): Question | undefined {
    return this.current?.kind === 'question' ? this.current : undefined;
  }

  ask(question: Omit<Question, 'kind'>): void {
    this.#set({ kind: 'question', ...question });
  }

  remind(leadsWith: Reminder['leadsWith']): void {
    this.#set({ kind: 'reminder', leadsWith });
  }

  showWords(board: ReversiBoard): void {
    this.#set({ kind: 'words', board });
  }

  close(): void {
    this.#set(undefined);
  }

  confirm({ proceed }: Question): void {
    this.#focus.forgetOpener();
    this.close();
    proceed();
  }

  /** A question is about the round as it stood. Only the computer's reply leaves it standing. */
  hear(news: News): void {
    const isOvertaken = news.type === 'move' ? news.isPersons : ['screen', 'start', 'undo'].includes(news.type);
    if (isOvertaken && this.question) this.close();
    if (news.type === 'screen' && this.current?.kind === 'words') this.close();
  }

  #set(dialog: Dialog | undefined): void {
    this.current = dialog;
    this.#host.requestUpdate();
  }
}
