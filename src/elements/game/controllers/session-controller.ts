import type { ReactiveController, ReactiveElement } from 'lit';
import type { GameEvent } from '../../../match/game-events.js';
import { Session } from '../../../match/session.js';
import { EDITIONS } from '../../../model/editions.js';
import type { Mode } from '../../../model/modes.js';
import { NO_COINS } from '../../../model/prices.js';
import { hasNoHumanMove, type RoundRules } from '../../../model/round.js';
import { ComputerPlayer } from '../../../opponents/computer.js';
import { SharedSearch } from '../../../opponents/levels/shared-search.js';
import { wait } from '../../../runtime/wait.js';
import { browserStore } from '../../../storage/browser-store.js';
import { localWallet } from '../../../wallet/local-wallet.js';
import { accountIdOf, PaymentOwners } from '../../../wallet/owners.js';
import type { Wallet } from '../../../wallet/wallet.js';
import { isAbsent } from '../../shared/coerce.js';
import { emit, reportBadAttribute } from '../../shared/events.js';
import { onNewDay } from '../../shared/new-day.js';
import { onPageReturn } from '../../shared/page-return.js';
import { editionOf, practiceStartOf, type Settings } from '../settings.js';
import type { PluginController } from './plugin-controller.js';

const DEFAULT_REPLY_DELAY_MS = 700;

const owners = new PaymentOwners();

interface SessionRequest {
  /** A change in this needs a new session. */
  identity: string;
  wallet: Wallet;
  noCoins?: boolean;
  /** The mode asked for. */
  asked: Mode | undefined;
  /** That mode if it can be played, or else the edition's default. */
  playable: Mode | undefined;
}

/** Whether the player has yet to do anything with what was shown in place of a missing mode. */
function isIdle({ stack }: Session): boolean {
  const round = stack.activeRound;
  if (!round) return stack.top?.name === 'menu';
  return round.mode === stack.rules.edition.defaultMode && hasNoHumanMove(round);
}

/** Makes a session for the tag's settings, replaces it when they change, and connects it while the tag is on a page. */
export class SessionController implements ReactiveController {
  session?: Session;
  /** Resolves once the first screen is up and the wallet has answered. */
  loaded?: Promise<unknown>;
  /** Screens to open on in place of the usual first one, if they are given before that is up. */
  firstScreens?: unknown[];

  readonly #host: ReactiveElement;
  readonly #settings: Settings;
  readonly #plugins: PluginController;
  readonly #onEvents: (events: GameEvent[]) => void;
  readonly #search = new SharedSearch(() => this.#settings.workerUrl);
  #request?: SessionRequest;
  /** Resolves once the screen for the latest settings is up. */
  #shown: Promise<unknown> = Promise.resolve();
  #stopWatching?: () => void;

  constructor(
    host: ReactiveElement,
    settings: Settings,
    plugins: PluginController,
    onEvents: (events: GameEvent[]) => void,
  ) {
    this.#host = host;
    this.#settings = settings;
    this.#plugins = plugins;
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
    // A plugin's menu entry may speak of today.
    const stops = [onPageReturn(refresh), onNewDay(() => this.#host.requestUpdate())];
    this.#stopWatching = () => stops.forEach((stop) => stop());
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
    if (!this.session || request.identity !== before?.identity) {
      this.#replaceSession(request);
      return;
    }
    const { session } = this;
    const isNewMode = request.asked !== before.asked || request.playable !== before.playable;
    const areCoinsChanged = isNewWallet || request.noCoins !== before.noCoins;
    if (areCoinsChanged) this.#useWallet(session, request);
    // After the first screen, which would otherwise land on top of this one.
    if (isNewMode) this.#shown = this.#shown.then(() => this.#followMode(session, before, request));
    if (areCoinsChanged || isNewMode) this.loaded = this.#shown.then(() => session.refresh());
  }

  get #rules(): RoundRules {
    const settings = this.#settings;
    const edition = EDITIONS[editionOf(settings)];
    return {
      edition: settings.opponent ? { ...edition, defaultMode: 'opponent' } : edition,
      practice: practiceStartOf(settings),
      opponentName: settings.opponent?.name,
      pluginModes: () => this.#plugins.modes,
      pricing() {
        const { prices, prizes, wallet = localWallet } = settings;
        return settings.noCoins ? NO_COINS : { prices, prizes, isHosted: wallet !== localWallet };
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
      noCoins: this.#settings.noCoins,
      asked: mode,
      playable: mode && this.#plugins.hasMode(mode) ? mode : edition.defaultMode,
    };
  }

  #replaceSession(request: SessionRequest): void {
    const settings = this.#settings;
    const { storageKey = '' } = settings;
    if (this.session?.stack.top) this.firstScreens = undefined;
    this.session?.disconnect();
    const session: Session = new Session({
      rules: this.#rules,
      store: browserStore,
      storageKey,
      owners,
      computer: new ComputerPlayer({
        search: this.#search,
        pluginModes: () => this.#plugins.modes,
        host: () => settings.opponent,
        replyDelay: () => settings.replyDelay ?? DEFAULT_REPLY_DELAY_MS,
        wait,
      }),
      wait,
      seed: () => settings.seed,
      plugins: () => this.#plugins.all,
      offered: this.#plugins,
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
    if (!isAbsent(accountId) && accountIdOf(wallet) === undefined) {
      reportBadAttribute(this.#host, 'wallet.accountId', accountId, 'a string or a number');
    }
    session.useWallet(wallet, wallet !== localWallet);
  }

  async #showFirstScreen(session: Session, first: SessionRequest): Promise<void> {
    // The menu and the Arcade's choice of opponent would shift if a plugin came after them.
    if (!first.asked || first.asked !== first.playable) await this.#plugins.waitForLoad();
    await session.stack.catchUp();
    const request = this.session === session && this.#request ? this.#request : first;
    await session.load(request.playable, this.firstScreens);
    this.#reportIfMissing(session, request);
  }

  async #followMode(session: Session, before: SessionRequest, request: SessionRequest): Promise<void> {
    const { asked, playable } = request;
    if (asked && asked === before.asked && asked === playable) {
      await this.#onModeArrived(session, asked);
      return;
    }
    if (playable !== before.playable) await (playable ? session.navigation.start(playable) : session.load(undefined));
    this.#reportIfMissing(session, request);
  }

  /** A plugin has arrived with the mode that was asked for. That completes the load, unless play has begun. */
  async #onModeArrived(session: Session, mode: Mode): Promise<void> {
    if (isIdle(session)) await session.load(mode);
    else if (session.stack.round?.mode !== mode) session.stack.report({ type: 'modeArrived', mode });
  }

  #reportIfMissing(session: Session, { asked, playable }: SessionRequest): void {
    if (asked && asked !== playable) session.stack.report({ type: 'modeMissing', mode: asked });
  }
}
