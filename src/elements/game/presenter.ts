import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import type { Count } from '../../engine/notation.js';
import type { GameEvent } from '../../match/game-events.js';
import type { Session } from '../../match/session.js';
import type { Round } from '../../model/round.js';
import type { EndCardExtra, PluginContext } from '../../plugins/plugin.js';
import type { Announcer } from '../board/state.js';
import type { GameActions } from './controllers/actions.js';
import { roundControls } from './controllers/controls.js';
import type { DialogController } from './controllers/dialogs.js';
import type { EndCardTimer } from './controllers/end-card-timer.js';
import type { HintNoteController } from './controllers/hint-notes.js';
import { onHomeClick } from './controllers/home-link.js';
import type { Narrator } from './controllers/narrator.js';
import type { PersistedToggle } from './controllers/persisted-toggle.js';
import type { PluginController } from './controllers/plugin-controller.js';
import type { LoadedPage, PluginScreens } from './controllers/plugin-screens.js';
import type { SoundController } from './controllers/sounds.js';
import type { BackButton, EditionLayout, HeaderProps, MenuProps, RoundProps } from './layout.js';
import { EDITION_LAYOUTS } from './layouts.js';
import { menuContent } from './menu-content.js';
import { renderRoundBoard } from './parts/board.js';
import { renderButton } from './parts/buttons.js';
import { renderBoardInWords, renderConfirmDialog, renderRulesDialog } from './parts/dialogs.js';
import { editionOf, playableModes, type Settings } from './settings.js';
import type { GameText } from './texts.js';
import { modeNameWithLevel, RoundDescriber } from './words.js';

export interface PresenterSources {
  host: ReactiveElement;
  text: GameText;
  settings: Settings;
  translate: PluginContext['translate'];
  plugins: PluginController;
  screens: PluginScreens;
  actions: GameActions;
  dialogs: DialogController;
  narrator: Narrator;
  sounds: SoundController;
  flipNaming: PersistedToggle;
  endCard: EndCardTimer;
  hintNotes: HintNoteController;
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
    const name = session.stack.top?.name;
    const kind = this.#sources.screens.pageOf(session) ? 'page' : name && (name === 'round' ? name : 'menu');
    return html`<div class="screen ${kind}" role="region" aria-label=${this.#sources.text('title')}>
      ${this.#layout.header(this.#headerProps(session))}${this.#body(session)}
    </div>`;
  }

  dialog({ stack: { round } }: Session): TemplateResult | undefined {
    const { text, settings, dialogs, flipNaming } = this.#sources;
    const { current } = dialogs;
    const edition = editionOf(settings);
    const onClose = (): void => dialogs.close();
    if (current?.kind === 'reminder') {
      const { guidebookHref, contactHref } = settings;
      return renderRulesDialog({ text, edition, leadsWith: current.leadsWith, guidebookHref, contactHref, onClose });
    }
    if (current?.kind === 'words') return renderBoardInWords({ text, board: current.board, flipNaming, onClose });
    if (!current || !round) return undefined;
    const { about } = current;
    return renderConfirmDialog({
      text,
      about,
      refusal: text(round.result ? 'cancel' : 'keepPlaying'),
      consent: text(about === 'restart' ? this.#layout.restartLabel : about),
      fee: current.fee ?? 0,
      onClose,
      onConfirm: () => dialogs.confirm(current),
    });
  }

  /** What a plugin adds to the end of the round on show. */
  endCardExtra(session: Session): EndCardExtra | undefined {
    const { round } = session.stack;
    if (!round?.result || !round.counts) return undefined;
    return this.#sources.plugins.all
      .map((plugin) => plugin.endCard?.(round.saved, this.#context(session)))
      .find(Boolean);
  }

  get #layout(): EditionLayout {
    return EDITION_LAYOUTS[editionOf(this.#sources.settings)];
  }

  #context({ stack: { saveFile, rules } }: Session): PluginContext {
    const { text, translate, flipNaming } = this.#sources;
    const pricing = rules.practice ? undefined : rules.pricing();
    return {
      save: saveFile.latest,
      pricing,
      translate,
      modeName: (mode, level) => modeNameWithLevel(text, mode, level),
      namesFlips: flipNaming.isOn,
    };
  }

  #body(session: Session): unknown {
    const { top } = session.stack;
    const loaded = this.#sources.screens.pageOf(session);
    if (loaded) return this.#pluginPage(session, loaded);
    if (top?.round) return this.#layout.round(this.#roundProps(session, top.round));
    return top ? this.#layout.menu?.(this.#menuProps(session)) : nothing;
  }

  #pluginPage(session: Session, { page, hasFailed }: LoadedPage): TemplateResult {
    const { text, settings, actions, narrator } = this.#sources;
    if (page) {
      Object.assign(page, {
        messages: settings.messages,
        context: this.#context(session),
        state: session.stack.top?.state,
      });
      return html`<div class="plugin">${page}</div>
        ${narrator.linkNotice && html`<p class="notice toast">${narrator.linkNotice}</p>`}`;
    }
    return html`<div class="loading">
      <p>${text(hasFailed ? 'loadFailed' : 'loading')}</p>
      ${hasFailed ? renderButton(text('tryAgain'), () => void actions.reload(), 'primary') : nothing}
    </div>`;
  }

  #backButton({ stack: { entries, top } }: Session): BackButton | undefined {
    const { text, actions } = this.#sources;
    const isToMenu = entries.length === 2 && top?.name === 'round' && entries[0].name === 'menu';
    return entries.length > 1 ? { label: text(isToMenu ? 'menu' : 'back'), go: () => void actions.back() } : undefined;
  }

  #headerProps(session: Session): HeaderProps {
    const { host, text, settings, dialogs, sounds } = this.#sources;
    const { homeHref, guidebookHref, wallet, noCoins, messages, muted } = settings;
    return {
      text,
      homeHref,
      guidebookHref,
      wallet,
      noCoins,
      messages,
      back: this.#backButton(session),
      heading: this.#sources.screens.pageOf(session)?.heading,
      sound: muted ? undefined : { isOn: sounds.switch.isOn, toggle: () => sounds.switch.toggle() },
      onRules: () => dialogs.remind('rules'),
      onHome: (event) => onHomeClick(event, host, session.stack.round, dialogs),
    };
  }

  #menuProps(session: Session): MenuProps {
    const { text, settings, plugins, actions, narrator } = this.#sources;
    const modes = playableModes(settings);
    return {
      text,
      notice: narrator.notice ?? (plugins.isLate ? text('pluginMissing') : undefined),
      messages: settings.messages,
      ...menuContent({ text, session, plugins, context: this.#context(session), modes, actions }),
    };
  }

  #roundProps(session: Session, round: Round): RoundProps {
    const { text, settings, plugins, actions, dialogs, narrator, endCard, hintNotes, translate } = this.#sources;
    const { balance } = session;
    return {
      text,
      edition: editionOf(settings),
      round,
      board: this.#board(session, round),
      count: this.#drawnCount ?? round.position.count(),
      notice: narrator.notice,
      hintNote: hintNotes.noteFor(round, translate),
      isStalled: session.match.isStalled,
      endCard: endCard.stage,
      extra: this.endCardExtra(session),
      balance,
      canReview: plugins.hasScreen('review'),
      opponents: { modes: playableModes(settings), picked: dialogs.question?.mode ?? round.mode },
      back: this.#backButton(session),
      controls: roundControls(round, balance, actions, dialogs),
    };
  }

  #board({ match }: Session, round: Round): TemplateResult {
    const { text, settings, narrator } = this.#sources;
    return renderRoundBoard({
      edition: editionOf(settings),
      round,
      context: new RoundDescriber(text, editionOf(settings), round).context,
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
