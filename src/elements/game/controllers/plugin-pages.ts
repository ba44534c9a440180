import type { Sitting } from '../../../match/sitting.js';
import { MODES, type Mode } from '../../../model/modes.js';
import type { GameServices, Page, Subject } from '../../../plugins/plugin.js';
import { editionOf, type Settings } from '../settings.js';
import type { CoachLink } from './coach-link.js';
import type { SittingKeeper } from './sitting-keeper.js';

/** Makes the coach's pages and menu rows, and gives them what they may ask of the game. */
export class PluginPages {
  readonly #settings: Settings;
  readonly #coach: CoachLink;
  readonly #keeper: SittingKeeper;
  readonly #say: (text: string) => void;
  readonly #menuRows = new WeakMap<Sitting, Page[]>();

  constructor(settings: Settings, coach: CoachLink, keeper: SittingKeeper, say: (text: string) => void) {
    this.#settings = settings;
    this.#coach = coach;
    this.#keeper = keeper;
    this.#say = say;
  }

  has(screen: string): boolean {
    return !!this.#coach.plugin?.screens[screen];
  }

  async open({ navigation }: Sitting, screen: string, subject?: Subject): Promise<boolean> {
    const page = navigation.canOpen && this.#coach.plugin?.screens[screen]?.createPage(this.#services(), subject);
    return page ? navigation.open(screen, page) : false;
  }

  /** The page on show, ready to draw. */
  pageOf({ scene }: Sitting): Page | undefined {
    const page = scene.place?.page;
    return page && this.#withMessages(page);
  }

  menuRowsOf(sitting: Sitting): Page[] {
    const { plugin } = this.#coach;
    if (!plugin) return [];
    const rows =
      this.#menuRows.get(sitting) ??
      Object.values(plugin.screens).flatMap((screen) => screen?.createMenuRow?.(this.#services()) ?? []);
    this.#menuRows.set(sitting, rows);
    return rows.map((row) => this.#withMessages(row));
  }

  #withMessages(page: Page): Page {
    page.messages = this.#settings.messages;
    return page;
  }

  #services(): GameServices {
    return {
      edition: editionOf(this.#settings),
      say: this.#say,
      open: (screen, subject) => this.#keeper.run((sitting) => this.open(sitting, screen, subject)),
      practise: (practice, mode) =>
        this.#keeper.run(({ navigation }) => navigation.practise(practice, this.#sparringMode(mode))),
    };
  }

  /** `mode` if the computer can play it here, or else the strongest of the engine's levels. */
  #sparringMode(mode?: Mode | null): Mode {
    const { modes } = this.#coach;
    if (mode && modes.includes(mode) && MODES[mode].opponent !== 'person') return mode;
    return modes.findLast((each) => MODES[each].opponent === 'engine') ?? modes[0];
  }
}
