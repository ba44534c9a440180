import type { ReactiveController, ReactiveElement } from 'lit';
import type { GameEvent } from '../../../match/game-events.js';
import { Session } from '../../../match/session.js';
import { EDITIONS } from '../../../model/editions.js';
import type { Mode } from '../../../model/modes.js';
import { isUntouched, type RoundRules } from '../../../model/round.js';
import { Computer } from '../../../opponents/computer.js';
import { SharedSearch } from '../../../opponents/levels/shared-search.js';
import { wait } from '../../../runtime/wait.js';
import { browserStore } from '../../../storage/browser-store.js';
import { localWallet } from '../../../wallet/local-wallet.js';
import { accountOf, PaymentOwners } from '../../../wallet/owners.js';
import type { Wallet } from '../../../wallet/wallet.js';
import { isAbsent } from '../../shared/coerce.js';
import { badAttribute, emit } from '../../shared/events.js';
import { onPageReturn } from '../../shared/page-return.js';
import { editionOf, practiceOf, type Settings } from '../settings.js';
import { rehearseBoard } from '../rehearsal.js';
import type { CoachLink } from './coach-link.js';

const DEFAULT_REPLY_DELAY_MS = 700;
/** How long a first screen that needs one of the coach's modes waits for its script. */
const COACH_PATIENCE_MS = 2000;

const owners = new PaymentOwners();

interface SessionRequest {
  /** Changes when only a new session will do. */
  identity: string;
  wallet: Wallet;
  /** The mode asked for. */
  asked: Mode | undefined;
  /** That mode if it can be played, or else the edition's default. */
  playable: Mode | undefined;
}

/** Whether the player has yet to do anything with what was shown in place of a missing mode. */
function isIdle({ scene }: Session): boolean {
  const round = scene.activeRound;
  if (!round) return scene.place?.screen === 'menu';
  return round.mode === scene.rules.edition.defaultMode && isUntouched(round);
}

/** Keeps the session that the tag's settings call for, alive for as long as the tag is on a page. */
export class SessionController implements ReactiveController {
  session?: Session;
  /** Resolves once the first screen is up and the wallet has been heard from. */
  loaded?: Promise<unknown>;

  readonly #host: ReactiveElement;
  readonly #settings: Settings;
  readonly #coach: CoachLink;
  readonly #onEvents: (events: GameEvent[]) => void;
  readonly #search = new SharedSearch(() => this.#settings.workerUrl);
  #request?: SessionRequest;
  /** Resolves once the screen that the settings call for is up. */
  #shown: Promise<unknown> = Promise.resolve();
  #stopWatching?: () => void;
  #stopWaiting?: () => void;

  constructor(host: ReactiveElement, settings: Settings, coach: CoachLink, onEvents: (events: GameEvent[]) => void) {
    this.#host = host;
    this.#settings = settings;
    this.#coach = coach;
    this.#onEvents = onEvents;
    host.addController(this);
  }

  /** Acts once the latest attributes have taken effect, and resolves once the outcome is drawn. */
  async run(act: (session: Session) => unknown): Promise<boolean> {
    await this.#host.updateComplete;
    await this.#shown;
    const { session } = this;
    const hasHappened = session && this.#host.isConnected && (await act(session));
    await this.#host.updateComplete;
    return !!hasHappened;
  }

  hostConnected(): void {
    const refresh = (): void => void this.session?.refresh();
    this.#stopWatching = onPageReturn(refresh);
    this.session?.connect();
    refresh();
  }

  hostDisconnected(): void {
    this.#stopWatching?.();
    this.session?.disconnect();
    this.#search.leave();
  }

  hostUpdate(): void {
    const before = this.#request;
    const request = (this.#request = this.#readRequest());
    const isNewWallet = request.wallet !== before?.wallet;
    if (isNewWallet && request.wallet !== localWallet)
      owners.addWallet(this.#settings.storageKey ?? '', request.wallet);
    if (!this.#awaitsMode) this.#stopWaiting?.();
    if (!this.session || request.identity !== before?.identity) {
      this.#replaceSession(request);
      return;
    }
    const { session } = this;
    const isNewMode = request.asked !== before.asked || request.playable !== before.playable;
    if (isNewWallet) this.#useWallet(session, request);
    // After the first screen, which would otherwise land on top of this one.
    if (isNewMode) this.#shown = this.#shown.then(() => this.#followMode(session, before, request));
    if (isNewWallet || isNewMode) this.loaded = this.#shown.then(() => session.refresh());
  }

  get #awaitsMode(): boolean {
    return this.#coach.isAwaited && !!this.#request?.asked && this.#request.asked !== this.#request.playable;
  }

  get #rules(): RoundRules {
    const settings = this.#settings;
    const edition = EDITIONS[editionOf(settings)];
    return {
      edition: settings.opponent ? { ...edition, defaultMode: 'opponent' } : edition,
      practice: practiceOf(settings),
      opponentName: settings.opponent?.name,
      pricing() {
        const { prices, prizes, wallet = localWallet } = settings;
        return { prices, prizes, isHosted: wallet !== localWallet };
      },
    };
  }

  #readRequest(): SessionRequest {
    const { opponent, storageKey = '', wallet = localWallet } = this.#settings;
    const { edition, practice } = this.#rules;
    const mode = opponent ? undefined : this.#settings.mode;
    return {
      identity: JSON.stringify([editionOf(this.#settings), practice, opponent?.name, edition.keepsScore && storageKey]),
      wallet,
      asked: mode,
      playable: mode && this.#coach.modes.includes(mode) ? mode : edition.defaultMode,
    };
  }

  #replaceSession(request: SessionRequest): void {
    const settings = this.#settings;
    const { storageKey = '' } = settings;
    this.session?.disconnect();
    const session: Session = new Session({
      rules: this.#rules,
      store: browserStore,
      storageKey,
      owners,
      computer: new Computer({
        search: this.#search,
        coach: () => this.#coach.plugin?.opponents,
        host: () => settings.opponent,
        replyDelay: () => settings.replyDelay ?? DEFAULT_REPLY_DELAY_MS,
        wait,
      }),
      wait,
      seed: () => settings.seed,
      plugin: () => this.#coach.plugin,
      onChange: (events) => {
        if (this.session === session) this.#onEvents(events);
      },
      onSave: () => emit(this.#host, 'reversi-save', { storageKey }),
    });
    this.session = session;
    this.#useWallet(session, request);
    if (this.#host.isConnected) session.connect();
    this.#shown = this.#showFirstScreen(session, request);
    this.loaded = this.#shown.then(() => session.refresh());
  }

  #useWallet(session: Session, { wallet }: SessionRequest): void {
    const { accountId } = wallet;
    if (!isAbsent(accountId) && accountOf(wallet) === undefined) {
      badAttribute(this.#host, 'wallet.accountId', accountId, 'a string or a number');
    }
    session.useWallet(wallet, wallet !== localWallet);
  }

  async #showFirstScreen(session: Session, first: SessionRequest): Promise<void> {
    await rehearseBoard(editionOf(this.#settings));
    if (this.#awaitsMode) {
      await new Promise<void>((resolve) => {
        this.#stopWaiting = resolve;
        setTimeout(resolve, COACH_PATIENCE_MS);
      });
    }
    const request = this.session === session && this.#request ? this.#request : first;
    await session.load(request.playable);
    this.#tellIfMissing(session, request);
  }

  async #followMode(session: Session, before: SessionRequest, request: SessionRequest): Promise<void> {
    const { asked, playable } = request;
    if (asked && asked === before.asked && asked === playable) {
      await this.#welcome(session, asked);
      return;
    }
    if (playable !== before.playable) await (playable ? session.navigation.start(playable) : session.load(undefined));
    this.#tellIfMissing(session, request);
  }

  /** The coach has arrived with the mode that was asked for. That completes the load, unless play has begun. */
  async #welcome(session: Session, mode: Mode): Promise<void> {
    if (isIdle(session)) await session.load(mode);
    else if (session.scene.round?.mode !== mode) session.scene.report({ type: 'modeArrived', mode });
  }

  #tellIfMissing(session: Session, { asked, playable }: SessionRequest): void {
    if (asked && asked !== playable) session.scene.report({ type: 'modeMissing', mode: asked });
  }
}
