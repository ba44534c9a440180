import type { Session } from '../../../match/session.js';
import { MODES, type Mode } from '../../../model/modes.js';
import type { Progress } from '../../../model/records.js';
import {
  COACH_MENU_ROWS,
  type Ending,
  type GameServices,
  type Page,
  type Subject,
  type View,
} from '../../../plugins/plugin.js';
import { roundInPlay } from '../../../storage/rounds.js';
import type { CoachMenu, ScreenRow } from '../../menu/reversi-menu.js';
import { reportError } from '../../shared/events.js';
import { editionOf, type Settings } from '../settings.js';
import type { CoachLink } from './coach-link.js';
import type { SessionController } from './session-controller.js';

type Voice = Pick<GameServices, 'say'> & Pick<View, 'translate'>;

/** Asks the coach for its pages and for its part of the game's own, and gives it what it may ask of the game. */
export class PluginPages {
  readonly #host: Element;
  readonly #settings: Settings;
  readonly #coach: CoachLink;
  readonly #controller: SessionController;
  readonly #voice: Voice;

  constructor(host: Element, settings: Settings, coach: CoachLink, controller: SessionController, voice: Voice) {
    this.#host = host;
    this.#settings = settings;
    this.#coach = coach;
    this.#controller = controller;
    this.#voice = voice;
  }

  has(screen: string): boolean {
    return !!this.#coach.plugin?.screens[screen];
  }

  async open(session: Session, screen: string, subject?: Subject): Promise<boolean> {
    const { navigation } = session;
    const offered = this.#coach.plugin?.screens[screen];
    if (!offered || !navigation.canOpen) return false;
    let page: Page;
    try {
      page = await offered.createPage(this.#services(session), subject);
    } catch (error) {
      reportError(this.#host, 'load-failed', (error as Error).message);
      return false;
    }
    return navigation.open(screen, page);
  }

  /** The page on show, ready to draw. */
  pageOf(session: Session): Page | undefined {
    const page = session.scene.place?.page;
    return page && Object.assign(page, { messages: this.#settings.messages, view: this.#viewOf(session) });
  }

  /** The coach's part of the menu, if the menu has one. */
  menuOf(session: Session): CoachMenu | undefined {
    const { plugin, isAwaited } = this.#coach;
    if (!plugin && !isAwaited) return undefined;
    const view = this.#viewOf(session);
    const level = roundInPlay(session.scene.save.rounds, 'rival')?.level ?? plugin?.rivalLevel?.(view.save);
    const rowOf = (screen: string): ScreenRow => {
      const row = plugin?.screens[screen]?.menuRow?.(view);
      return { row, choose: row && ((): void => void this.#services(session).open(screen)) };
    };
    return {
      level,
      rival: plugin?.rivalRow?.(view),
      above: rowOf(COACH_MENU_ROWS.above),
      below: rowOf(COACH_MENU_ROWS.below),
    };
  }

  /** What the coach adds to the end of the round on show. */
  endingOf(session: Session): Ending | undefined {
    const { round } = session.scene;
    if (!round?.result || !round.counts) return undefined;
    return this.#coach.plugin?.ending?.(round.saved, this.#viewOf(session));
  }

  progressOf(session: Session | undefined): Progress {
    const known = session && this.#coach.plugin?.progress?.(session.scene.saveFile.latest);
    return { rivalLevel: 0, rivalBest: 0, streak: 0, ...known };
  }

  #viewOf({ scene: { saveFile, rules } }: Session): View {
    const pricing = rules.practice ? undefined : rules.pricing();
    return { save: saveFile.latest, pricing, translate: this.#voice.translate };
  }

  #services(own: Session): GameServices {
    return {
      edition: editionOf(this.#settings),
      storageKey: this.#settings.storageKey ?? '',
      say: this.#voice.say,
      open: (screen, subject) => this.#controller.run((session) => this.open(session, screen, subject)),
      practise: (practice, mode) =>
        this.#controller.run(({ navigation }) => navigation.practise(practice, this.#sparringMode(mode))),
      // Never into another account's save, should the host have changed the key meanwhile.
      write: (decide) => own.write(decide),
    };
  }

  /** `mode` if the computer can play it here, or else the strongest of the engine's levels. */
  #sparringMode(mode?: Mode | null): Mode {
    const { modes } = this.#coach;
    if (mode && modes.includes(mode) && MODES[mode].opponent !== 'person') return mode;
    return modes.findLast((each) => MODES[each].opponent === 'engine') ?? modes[0];
  }
}
