import type { ReactiveController } from 'lit';
import { AiClient } from '../../../opponents/levels/client.js';
import type { Coach } from '../../../plugins/plugin.js';
import { Computer } from '../../../opponents/computer.js';
import { EDITIONS, type EditionRules } from '../../../model/editions.js';
import { Match } from '../../../match/match.js';
import type { News } from '../../../match/news.js';
import { wait } from '../../../runtime/wait.js';
import { registry } from '../../../plugins/registry.js';
import { browserStore } from '../../../storage/browser-store.js';
import { localWallet } from '../../../wallet/local-wallet.js';
import type { Mode } from '../../../model/modes.js';
import type { Wallet } from '../../../wallet/wallet.js';
import { reportError } from '../../shared/events.js';
import { onPageReturn } from '../../shared/page-return.js';
import type { ReversiGame } from '../reversi-game.js';
import { modesOf, type Settings } from '../settings.js';

const DEFAULT_REPLY_DELAY_MS = 700;
/** How long a first screen that needs Master waits for the coach's script. */
const COACH_PATIENCE_MS = 2000;

/** Keeps the match that the tag's settings call for, alive for as long as the tag is on a page. */
export class MatchKeeper implements ReactiveController {
  match?: Match;
  /** Resolves once the match has its first screen. */
  shown?: Promise<unknown>;
  /** Resolves once the wallet has been heard from as well. */
  loaded?: Promise<unknown>;

  readonly #game: ReversiGame;
  readonly #settings: Settings;
  readonly #onNews: (news: News[]) => void;
  readonly #ai = new AiClient(() => this.#settings.workerUrl);
  #terms?: string;
  #wallet?: Wallet;
  #mode?: Mode;
  #stopWatching?: () => void;
  #obstacle?: string;
  /** Set while Master is asked for and the coach has yet to arrive. */
  #awaitsCoach = false;
  #stopWaiting?: () => void;

  constructor(game: ReversiGame, settings: Settings, onNews: (news: News[]) => void) {
    this.#game = game;
    this.#settings = settings;
    this.#onNews = onNews;
    game.addController(this);
  }

  get coach(): Coach | undefined {
    return this.#game.coach ? registry().coach : undefined;
  }

  get modes(): Mode[] {
    return modesOf(this.#settings.edition, !!this.coach);
  }

  hostConnected(): void {
    const refresh = (): void => void this.match?.refresh();
    this.#stopWatching = onPageReturn(refresh);
    this.match?.connect();
    refresh();
  }

  hostDisconnected(): void {
    this.#stopWatching?.();
    this.match?.disconnect();
    this.#ai.dispose();
    this.coach?.release();
  }

  hostUpdate(): void {
    const { edition, practice, wallet } = this.#settings;
    const rules: EditionRules = EDITIONS[edition];
    const mode = this.modes.find((each) => each === this.#settings.mode) ?? rules.defaultMode;
    const storageKey = this.#game.storageKey ?? '';
    const terms = JSON.stringify([edition, practice, rules.keepsScore && storageKey]);
    const isNew = terms !== this.#terms;
    const match = isNew || !this.match ? this.#replaceMatch(rules, storageKey) : this.match;
    const obstacle = this.#game.coach ? registry().coachObstacle : undefined;
    const awaitsCoach = this.#settings.mode === 'master' && !this.coach && !obstacle;

    if (obstacle && !this.#obstacle) reportError(this.#game, 'coach-blocked', obstacle);
    if (!awaitsCoach) this.#stopWaiting?.();
    if (isNew || wallet !== this.#wallet) match.useWallet(wallet, wallet !== localWallet);
    if (isNew) {
      if (this.#game.isConnected) match.connect();
      this.shown = awaitsCoach ? this.#waitForCoach().then(() => match.load(this.#mode)) : match.load(mode);
    } else if (mode !== this.#mode) {
      // The coach's arrival completes a load, so a finished round comes back as it would have.
      const isLoad = this.#awaitsCoach;
      // After the first screen, which would otherwise land on top of this one.
      this.shown = this.shown?.then<unknown>(() => (mode && !isLoad ? match.start(mode) : match.load(mode)));
    }
    if (isNew || wallet !== this.#wallet || mode !== this.#mode) this.loaded = this.shown?.then(() => match.refresh());
    this.#terms = terms;
    this.#wallet = wallet;
    this.#mode = mode;
    this.#obstacle = obstacle;
    this.#awaitsCoach = awaitsCoach;
  }

  #waitForCoach(): Promise<void> {
    return new Promise((resolve) => setTimeout((this.#stopWaiting = resolve), COACH_PATIENCE_MS));
  }

  #replaceMatch(edition: EditionRules, storageKey: string): Match {
    const settings = this.#settings;
    this.match?.disconnect();
    const match: Match = new Match({
      edition,
      practice: settings.practice,
      store: browserStore,
      storageKey,
      computer: new Computer({
        thinker: this.#ai,
        coach: () => this.coach,
        replyDelay: () => settings.replyDelay ?? DEFAULT_REPLY_DELAY_MS,
        wait,
      }),
      wait,
      seed: () => settings.seed,
      onChange: (news) => {
        if (this.match === match) this.#onNews(news);
      },
    });
    return (this.match = match);
  }
}
