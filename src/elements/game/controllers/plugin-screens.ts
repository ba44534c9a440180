import type { ReactiveElement } from 'lit';
import type { Session } from '../../../match/session.js';
import { MODES, type Mode } from '../../../model/modes.js';
import type { Screen } from '../../../model/screens.js';
import type { GameApi, PageHeading, PluginPage } from '../../../plugins/plugin.js';
import { reportError } from '../../shared/events.js';
import { editionOf, gameLinkUrl, playableModes, type Settings } from '../settings.js';
import type { PluginController } from './plugin-controller.js';
import type { SessionController } from './session-controller.js';

/** A screen's element, which may still be on its way. */
export interface LoadedPage {
  page?: PluginPage;
  heading?: PageHeading;
  hasFailed?: boolean;
  loaded?: Promise<unknown>;
}

interface Options {
  host: ReactiveElement;
  settings: Settings;
  plugins: PluginController;
  sessions: SessionController;
  voice: Pick<GameApi, 'say' | 'forgetSaid' | 'isFocusMoving'>;
}

/** Loads the element of each plugin screen in the stack, and keeps it for as long as the screen is there. */
export class PluginScreens {
  readonly #options: Options;
  readonly #pages = new WeakMap<Session, Map<Screen, LoadedPage>>();

  constructor(options: Options) {
    this.#options = options;
  }

  /** Undefined while one of the game's own screens is on show. */
  pageOf(session: Session): LoadedPage | undefined {
    const { top } = session.stack;
    return top && this.#pages.get(session)?.get(top.name);
  }

  /** Loads the screen on show, again if that has failed. Resolves to whether it is there. */
  async load(session: Session): Promise<boolean> {
    const { entries, top } = session.stack;
    const kept = [...(this.#pages.get(session) ?? [])].filter(
      ([name, { hasFailed }]) => !hasFailed && entries.some((entry) => entry.name === name),
    );
    const pages = new Map(kept);
    this.#pages.set(session, pages);
    if (!top) return false;
    const create = this.#options.plugins.all.map(({ screens }) => screens?.[top.name]).find(Boolean);
    if (create && !pages.has(top.name))
      pages.set(
        top.name,
        this.#create(session, () => create(this.#api(session, top.name))),
      );
    await pages.get(top.name)?.loaded;
    return !pages.get(top.name)?.hasFailed;
  }

  #create(session: Session, create: () => Promise<PluginPage>): LoadedPage {
    const { host } = this.#options;
    const slot: LoadedPage = {};
    slot.loaded = create()
      .then(
        (page) => (slot.page = page),
        (error: unknown) => {
          slot.hasFailed = true;
          reportError(host, 'load-failed', (error as Error).message);
          session.stack.report({ type: 'loadFailed' });
        },
      )
      .finally(() => host.requestUpdate());
    host.requestUpdate();
    return slot;
  }

  #api(own: Session, name: Screen): GameApi {
    const { host, settings, plugins, sessions, voice } = this.#options;
    const { navigation } = own;
    // The call is made at once, since a navigation goes from the screen that was on show at that moment.
    const drawn = (going: Promise<boolean>): Promise<boolean> => sessions.run(() => own.arrive(going));
    return {
      edition: editionOf(settings),
      storageKey: settings.storageKey ?? '',
      ...voice,
      setHeading: (heading) => {
        const slot = this.#pages.get(own)?.get(name);
        if (!slot || JSON.stringify(slot.heading) === JSON.stringify(heading)) return;
        slot.heading = heading;
        host.requestUpdate();
      },
      linkTo: (game) => gameLinkUrl(settings, game),
      hasScreen: (screen) => plugins.hasScreen(screen),
      open: (screen, state) => drawn(navigation.open({ name: screen as Screen, state })),
      replace: (state) => drawn(navigation.replace({ name, state })),
      back: () => drawn(navigation.back()),
      start: (mode) => drawn(plugins.hasMode(mode) ? navigation.start(mode) : Promise.resolve(false)),
      practise: (practice, mode) => drawn(navigation.practise(practice, this.#practiceMode(mode))),
      write: (decide) => own.write(decide),
    };
  }

  #practiceMode(wanted?: Mode | null): Mode {
    const modes = playableModes(this.#options.settings);
    if (wanted && modes.includes(wanted)) return wanted;
    return modes.findLast((mode) => MODES[mode]?.opponent === 'engine') ?? modes[0];
  }
}
