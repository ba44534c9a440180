import type { ReactiveController, ReactiveElement } from 'lit';
import type { News } from '../../../match/news.js';
import { Sitting } from '../../../match/sitting.js';
import { EDITIONS } from '../../../model/editions.js';
import type { Mode } from '../../../model/modes.js';
import { isUntouched, type Conditions } from '../../../model/round.js';
import { Computer } from '../../../opponents/computer.js';
import { SharedThinker } from '../../../opponents/levels/shared-thinker.js';
import { wait } from '../../../runtime/wait.js';
import { browserStore } from '../../../storage/browser-store.js';
import { localWallet } from '../../../wallet/local-wallet.js';
import type { Wallet } from '../../../wallet/wallet.js';
import { badAttribute, emit } from '../../shared/events.js';
import { onPageReturn } from '../../shared/page-return.js';
import { editionOf, practiceOf, type Settings } from '../settings.js';
import { rehearseBoard } from '../rehearsal.js';
import type { CoachLink } from './coach-link.js';

const DEFAULT_REPLY_DELAY_MS = 700;
/** How long a first screen that needs one of the coach's modes waits for its script. */
const COACH_PATIENCE_MS = 2000;

/** What the settings call for. */
interface Wish {
  /** Changes when only a new sitting will do. */
  identity: string;
  wallet: Wallet;
  /** The mode asked for. */
  asked: Mode | undefined;
  /** That mode if it can be played, or else the edition's default. */
  playable: Mode | undefined;
}

/** Whether the player has yet to do anything with what was shown in place of a missing mode. */
function isIdle({ scene }: Sitting): boolean {
  const round = scene.activeRound;
  if (!round) return scene.place?.screen === 'menu';
  return round.mode === scene.conditions.edition.defaultMode && isUntouched(round);
}

/** Keeps the sitting that the tag's settings call for, alive for as long as the tag is on a page. */
export class SittingKeeper implements ReactiveController {
  sitting?: Sitting;
  /** Resolves once the first screen is up and the wallet has been heard from. */
  loaded?: Promise<unknown>;

  readonly #host: ReactiveElement;
  readonly #settings: Settings;
  readonly #coach: CoachLink;
  readonly #onNews: (news: News[]) => void;
  readonly #thinker = new SharedThinker(() => this.#settings.workerUrl);
  #wish?: Wish;
  /** Resolves once the screen that the settings call for is up. */
  #shown: Promise<unknown> = Promise.resolve();
  #stopWatching?: () => void;
  #stopWaiting?: () => void;

  constructor(host: ReactiveElement, settings: Settings, coach: CoachLink, onNews: (news: News[]) => void) {
    this.#host = host;
    this.#settings = settings;
    this.#coach = coach;
    this.#onNews = onNews;
    host.addController(this);
  }

  /** Acts once the latest attributes have taken effect, and resolves once the outcome is drawn. */
  async run(act: (sitting: Sitting) => unknown): Promise<boolean> {
    await this.#host.updateComplete;
    await this.#shown;
    const { sitting } = this;
    const hasHappened = sitting && this.#host.isConnected && (await act(sitting));
    await this.#host.updateComplete;
    return !!hasHappened;
  }

  hostConnected(): void {
    const refresh = (): void => void this.sitting?.refresh();
    this.#stopWatching = onPageReturn(refresh);
    this.sitting?.connect();
    refresh();
  }

  hostDisconnected(): void {
    this.#stopWatching?.();
    this.sitting?.disconnect();
    this.#thinker.leave();
  }

  hostUpdate(): void {
    const before = this.#wish;
    const wish = (this.#wish = this.#readWish());
    if (!this.#awaitsMode) this.#stopWaiting?.();
    if (!this.sitting || wish.identity !== before?.identity) {
      this.#replaceSitting(wish);
      return;
    }
    const { sitting } = this;
    const isNewWallet = wish.wallet !== before.wallet;
    const isNewMode = wish.asked !== before.asked || wish.playable !== before.playable;
    if (isNewWallet) this.#useWallet(sitting, wish);
    // After the first screen, which would otherwise land on top of this one.
    if (isNewMode) this.#shown = this.#shown.then(() => this.#followMode(sitting, before, wish));
    if (isNewWallet || isNewMode) this.loaded = this.#shown.then(() => sitting.refresh());
  }

  get #awaitsMode(): boolean {
    return this.#coach.isAwaited && !!this.#wish?.asked && this.#wish.asked !== this.#wish.playable;
  }

  get #conditions(): Conditions {
    const settings = this.#settings;
    const edition = EDITIONS[editionOf(settings)];
    return {
      edition: settings.opponent ? { ...edition, defaultMode: 'opponent' } : edition,
      practice: practiceOf(settings),
      opponentName: settings.opponent?.name,
      tariff() {
        const { prices, prizes, wallet = localWallet } = settings;
        return { prices, prizes, isHosted: wallet !== localWallet };
      },
    };
  }

  #readWish(): Wish {
    const { opponent, storageKey = '', wallet = localWallet } = this.#settings;
    const { edition, practice } = this.#conditions;
    const mode = opponent ? undefined : this.#settings.mode;
    return {
      identity: JSON.stringify([editionOf(this.#settings), practice, opponent?.name, edition.keepsScore && storageKey]),
      wallet,
      asked: mode,
      playable: mode && this.#coach.modes.includes(mode) ? mode : edition.defaultMode,
    };
  }

  #replaceSitting(wish: Wish): void {
    const settings = this.#settings;
    const { storageKey = '' } = settings;
    this.sitting?.disconnect();
    const sitting: Sitting = new Sitting({
      conditions: this.#conditions,
      store: browserStore,
      storageKey,
      computer: new Computer({
        thinker: this.#thinker,
        coach: () => this.#coach.plugin?.opponents,
        host: () => settings.opponent,
        replyDelay: () => settings.replyDelay ?? DEFAULT_REPLY_DELAY_MS,
        wait,
      }),
      wait,
      seed: () => settings.seed,
      plugin: () => this.#coach.plugin,
      onChange: (news) => {
        if (this.sitting === sitting) this.#onNews(news);
      },
      onSave: () => emit(this.#host, 'reversi-save', { storageKey }),
    });
    this.sitting = sitting;
    this.#useWallet(sitting, wish);
    if (this.#host.isConnected) sitting.connect();
    this.#shown = this.#showFirstScreen(sitting, wish);
    this.loaded = this.#shown.then(() => sitting.refresh());
  }

  #useWallet(sitting: Sitting, { wallet }: Wish): void {
    const accountId: unknown = wallet.accountId ?? '';
    if (typeof accountId !== 'string') badAttribute(this.#host, 'wallet.accountId', accountId, 'a string');
    sitting.useWallet({ wallet, hosted: wallet !== localWallet });
  }

  async #showFirstScreen(sitting: Sitting, first: Wish): Promise<void> {
    await rehearseBoard(editionOf(this.#settings));
    if (this.#awaitsMode) {
      await new Promise<void>((resolve) => {
        this.#stopWaiting = resolve;
        setTimeout(resolve, COACH_PATIENCE_MS);
      });
    }
    const wish = this.sitting === sitting && this.#wish ? this.#wish : first;
    await sitting.load(wish.playable);
    this.#tellIfMissing(sitting, wish);
  }

  async #followMode(sitting: Sitting, before: Wish, wish: Wish): Promise<void> {
    const { asked, playable } = wish;
    if (asked && asked === before.asked && asked === playable) {
      await this.#welcome(sitting, asked);
      return;
    }
    if (playable !== before.playable) await (playable ? sitting.navigation.start(playable) : sitting.load(undefined));
    this.#tellIfMissing(sitting, wish);
  }

  /** The coach has arrived with the mode that was asked for. That completes the load, unless play has begun. */
  async #welcome(sitting: Sitting, mode: Mode): Promise<void> {
    if (isIdle(sitting)) await sitting.load(mode);
    else if (sitting.scene.round?.mode !== mode) sitting.scene.report({ type: 'modeArrived', mode });
  }

  #tellIfMissing(sitting: Sitting, { asked, playable }: Wish): void {
    if (asked && asked !== playable) sitting.scene.report({ type: 'modeMissing', mode: asked });
  }
}
