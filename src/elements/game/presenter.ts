import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import type { Count } from '../../engine/notation.js';
import type { GameEvent } from '../../match/game-events.js';
import type { Session } from '../../match/session.js';
import type { Round } from '../../model/round.js';
import type { Announcer } from '../board/state.js';
import type { Actions } from './controllers/actions.js';
import type { CoachLink } from './controllers/coach-link.js';
import { roundControls } from './controllers/controls.js';
import type { Dialogs } from './controllers/dialogs.js';
import type { EndCardTimer } from './controllers/end-card-timer.js';
import { pressHouse } from './controllers/house.js';
import type { Narrator } from './controllers/narrator.js';
import type { PluginPages } from './controllers/plugin-pages.js';
import type { SavedSwitch } from './controllers/saved-switch.js';
import type { Sounds } from './controllers/sounds.js';
import type { HeaderProps, Layout, MenuProps, RoundProps, WayBack } from './layout.js';
import { LAYOUTS } from './layouts.js';
import { board } from './parts/board.js';
import { boardInWords, question, reminder } from './parts/dialogs.js';
import { editionOf, type Settings } from './settings.js';
import type { GameText } from './texts.js';
import { Words } from './words.js';

export interface PresenterSources {
  host: ReactiveElement;
  text: GameText;
  settings: Settings;
  coach: CoachLink;
  pages: PluginPages;
  actions: Actions;
  dialogs: Dialogs;
  narrator: Narrator;
  sounds: Sounds;
  flipNaming: SavedSwitch;
  endCard: EndCardTimer;
}

/** Picks the templates for what is on show, and hands each what it draws. */
export class Presenter {
  readonly #sources: PresenterSources;
  #drawnCount?: Count;

  constructor(sources: PresenterSources) {
    this.#sources = sources;
  }

  onEvent(event: GameEvent): void {
    if (event.type === 'screen') this.#drawnCount = undefined;
  }

  screen(session: Session): TemplateResult {
    const { place } = session.scene;
    const kind = place?.page ? 'page' : place?.screen;
    return html`<div class="screen ${kind}" role="region" aria-label=${this.#sources.text('title')}>
      ${this.#layout.header(this.#headerProps(session))}${this.#body(session)}
    </div>`;
  }

  dialog({ scene: { round } }: Session): TemplateResult | undefined {
    const { text, settings, dialogs, flipNaming } = this.#sources;
    const { current } = dialogs;
    const edition = editionOf(settings);
    const onClose = (): void => dialogs.close();
    if (current?.kind === 'reminder') {
      const { guidebookHref, contactHref } = settings;
      return reminder({ text, edition, leadsWith: current.leadsWith, guidebookHref, contactHref, onClose });
    }
    if (current?.kind === 'words') return boardInWords({ text, board: current.board, flipNaming, onClose });
    if (!current || !round) return undefined;
    const { about } = current;
    return question({
      text,
      about,
      refusal: text(round.result ? 'cancel' : 'keepPlaying'),
      consent: text(about === 'restart' ? this.#layout.restartLabel : about),
      fee: current.fee ?? 0,
      onClose,
      onConfirm: () => dialogs.confirm(current),
    });
  }

  get #layout(): Layout {
    return LAYOUTS[editionOf(this.#sources.settings)];
  }

  #body(session: Session): unknown {
    const { place } = session.scene;
    if (!place) return nothing;
    if (place.page) return html`<div class="coach">${this.#sources.pages.pageOf(session)}</div>`;
    if (place.round) return this.#layout.round(this.#roundProps(session, place.round));
    return this.#layout.menu?.(this.#menuProps(session));
  }

  #wayBack({ navigation, scene }: Session): WayBack | undefined {
    const { text, actions } = this.#sources;
    const { previous } = navigation;
    const isToMenu = previous?.screen === 'menu' && !scene.place?.page;
    return previous && { label: text(isToMenu ? 'menu' : 'back'), go: () => void actions.back() };
  }

  #headerProps(session: Session): HeaderProps {
    const { host, text, settings, dialogs, sounds } = this.#sources;
    const { homeHref, guidebookHref, wallet, messages, muted } = settings;
    return {
      text,
      homeHref,
      guidebookHref,
      wallet,
      messages,
      back: this.#wayBack(session),
      sound: muted ? undefined : { isOn: sounds.switch.isOn, toggle: () => sounds.switch.toggle() },
      onRules: () => dialogs.remind('rules'),
      onHome: (event) => pressHouse(event, host, session.scene.round, dialogs),
    };
  }

  #menuProps(session: Session): MenuProps {
    const { text, settings, coach, pages, actions, narrator } = this.#sources;
    const { rules } = session.scene;
    return {
      text,
      notice: narrator.notice,
      records: session.records,
      offer: {
        listed: coach.listedModes,
        playable: coach.modes,
        unfinished: coach.modes.filter((mode) => session.navigation.isUnfinished(mode)),
        coach: pages.menuOf(session),
        pricing: rules.practice ? undefined : rules.pricing(),
      },
      messages: settings.messages,
      onMode: (mode) => void actions.start(mode),
    };
  }

  #roundProps(session: Session, round: Round): RoundProps {
    const { text, settings, coach, pages, actions, dialogs, narrator, endCard } = this.#sources;
    const { balance } = session;
    return {
      text,
      edition: editionOf(settings),
      round,
      board: this.#board(session, round),
      count: this.#drawnCount ?? round.position.count(),
      notice: narrator.notice,
      isStalled: session.match.isStalled,
      endCard: endCard.stage,
      ending: pages.endingOf(session),
      balance,
      canReview: pages.has('review') && !session.navigation.previous?.page,
      opponents: { listed: coach.listedModes, playable: coach.modes, picked: dialogs.question?.mode ?? round.mode },
      back: this.#wayBack(session),
      controls: roundControls(round, balance, actions, dialogs),
    };
  }

  #board({ match }: Session, round: Round): TemplateResult {
    const { text, settings, narrator } = this.#sources;
    return board({
      edition: editionOf(settings),
      round,
      context: new Words(text, editionOf(settings), round).context,
      ringed: this.#layout.ringed(round),
      messages: settings.messages,
      announcer: this.#voice,
      onCountDrawn: this.#onShown,
      onLeave: narrator.forget,
      onPlay: (square) => void match.play(square),
    });
  }

  // The same object each time, since a new one would make the board draw all its cells again.
  readonly #voice: Announcer = { say: (text) => this.#sources.narrator.region.say(text) };

  readonly #onShown = (count: Count): void => {
    this.#drawnCount = count;
    this.#sources.host.requestUpdate();
  };
}
