import type { ReactiveController, ReactiveElement } from 'lit';
import type { GameEvent } from '../../../match/game-events.js';
import type { Mode } from '../../../model/modes.js';
import type { ReversiBoard } from '../../board/reversi-board.js';
import { elementAndShadowHosts } from '../../shared/hosts.js';
import type { FocusController } from './focus-controller.js';

export interface ConfirmDialog {
  kind: 'question';
  about: 'undo' | 'restart' | 'leave';
  fee?: number;
  /** The opponent picked in the Arcade, when that is what is being asked about. */
  mode?: Mode;
  proceed: () => unknown;
}

export interface RulesDialog {
  kind: 'reminder';
  /** Asked for from the keyboard, it leads with the keys. */
  leadsWith: 'rules' | 'keys';
}

/** Board in words, for the round's board or for one on a plugin's page. */
export interface BoardInWordsDialog {
  kind: 'words';
  board: ReversiBoard;
}

type Dialog = ConfirmDialog | RulesDialog | BoardInWordsDialog;

/** Which dialog is open, if any. Escape or a tap outside closes it. */
export class DialogController implements ReactiveController {
  current?: Dialog;

  readonly #host: ReactiveElement;
  readonly #focus: FocusController;
  #stopListening?: () => void;

  constructor(host: ReactiveElement, focus: FocusController) {
    this.#host = host;
    this.#focus = focus;
    host.addController(this);
    host.addEventListener('click', (event) => {
      if ((event.composedPath()[0] as Element).matches('.backdrop')) this.close();
    });
  }

  /** A dialog is not modal, so Tab may have taken focus anywhere on the page. */
  hostConnected(): void {
    const page = this.#host.ownerDocument;
    page.addEventListener('keydown', this.#onKeyDown, { capture: true });
    this.#stopListening = () => page.removeEventListener('keydown', this.#onKeyDown, { capture: true });
  }

  hostDisconnected(): void {
    this.#stopListening?.();
  }

  get question(): ConfirmDialog | undefined {
    return this.current?.kind === 'question' ? this.current : undefined;
  }

  ask(question: Omit<ConfirmDialog, 'kind'>): void {
    this.#set({ kind: 'question', ...question });
  }

  remind(leadsWith: RulesDialog['leadsWith']): void {
    this.#set({ kind: 'reminder', leadsWith });
  }

  showWords(board: ReversiBoard): void {
    this.#set({ kind: 'words', board });
  }

  close(): void {
    this.#set(undefined);
  }

  confirm({ proceed }: ConfirmDialog): void {
    this.#focus.forgetOpener();
    this.close();
    proceed();
  }

  /** A question is about the round as it stood. Only a reply that does not end the round leaves it open. */
  onEvent(event: GameEvent): void {
    const isOvertaken = event.type === 'move' ? event.isPersons : ['start', 'undo', 'end'].includes(event.type);
    if (event.type === 'screen' || (isOvertaken && this.question)) this.close();
  }

  readonly #onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || !this.current) return;
    const path = event.composedPath() as Partial<Element>[];
    // Another game keeps its own keys, and so does a host's dialog that this one is not in.
    const owner = path.includes(this.#host) ? undefined : path.find((node) => node.matches?.('dialog, reversi-game'));
    if (owner && !elementAndShadowHosts(this.#host).some((host) => owner.contains?.(host))) return;
    // Kept from the host, whose own dialog may be around this one.
    event.preventDefault();
    event.stopPropagation();
    this.close();
  };

  #set(dialog: Dialog | undefined): void {
    this.current = dialog;
    this.#host.requestUpdate();
  }
}
