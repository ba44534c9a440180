import type { ReactiveElement } from 'lit';
import { isSquare, type Side } from '../../../engine/notation.js';
import { replayTranscript } from '../../../engine/replay.js';
import type { LinkRefusal } from '../../../match/game-events.js';
import type { Session } from '../../../match/session.js';
import type { Mode } from '../../../model/modes.js';
import type { Help, Pricing } from '../../../model/prices.js';
import type { ScreenState } from '../../../model/screens.js';
import type { ReviewedGame } from '../../../plugins/coach-contract.js';
import { reportBadArgument, reportError } from '../../shared/events.js';
import { playableModes, type Settings } from '../settings.js';
import type { PluginController } from './plugin-controller.js';
import type { PluginScreens } from './plugin-screens.js';
import type { SessionController } from './session-controller.js';

const SIDES: unknown[] = ['black', 'white', null];

const LINK_CAUSES: Record<LinkRefusal, string> = {
  cut: 'it is cut short',
  altered: 'it is altered, or no link of this release',
  unavailable: 'no plugin on this page has its screen',
  busy: 'a round is in progress',
};

/** A transcript needs none of the file readers. */
function gameIn(text: string): ReviewedGame {
  try {
    const moves = replayTranscript(text).map(({ square }) => square);
    return moves.length ? { game: { moves } } : { text };
  } catch {
    return { text };
  }
}

/** What the tag's methods and its buttons do alike. Each resolves to whether it happened, once that is drawn. */
export class GameActions {
  readonly #host: ReactiveElement;
  readonly #settings: Settings;
  readonly #sessions: SessionController;
  readonly #screens: PluginScreens;
  readonly #plugins: PluginController;

  constructor(
    host: ReactiveElement,
    settings: Settings,
    sessions: SessionController,
    screens: PluginScreens,
    plugins: PluginController,
  ) {
    this.#plugins = plugins;
    this.#host = host;
    this.#settings = settings;
    this.#sessions = sessions;
    this.#screens = screens;
  }

  start(mode: Mode): Promise<boolean> {
    return this.#go(({ navigation }) => {
      const screen = this.#plugins.all.map(({ modeScreens }) => modeScreens?.[mode]).find(Boolean);
      return screen ? navigation.show(screen) : this.#isOffered(mode) && navigation.start(mode);
    });
  }

  resume(mode: Mode): Promise<boolean> {
    return this.#go(({ navigation }) => this.#isOffered(mode) && navigation.resume(mode));
  }

  menu(): Promise<boolean> {
    return this.#go(({ navigation }) => navigation.menu());
  }

  back(): Promise<boolean> {
    return this.#go(({ navigation }) => navigation.back());
  }

  /** Shows a screen with the menu behind it. */
  show(screen: ScreenState): Promise<boolean> {
    return this.#go(({ navigation, stack }) => {
      const isRefused = this.#plugins.all.some((each) => each.canShow?.(screen, stack.saveFile.latest) === false);
      return !isRefused && navigation.show(screen);
    });
  }

  restore(screens: unknown): Promise<boolean> {
    if (!Array.isArray(screens))
      return Promise.resolve(reportBadArgument(this.#host, 'screens', screens, 'a list from screens'));
    this.#sessions.firstScreens = screens;
    return this.#go(({ navigation }) => navigation.restore(screens));
  }

  /** A saved round stays behind the menu. Over one that would be lost, the link is refused. */
  async showLinked(screen: ScreenState): Promise<boolean> {
    await this.#host.updateComplete;
    await this.#plugins.waitForScreen(screen.name);
    if (!this.#plugins.hasScreen(screen.name)) return this.refuseLink('unavailable');
    return this.#go(async ({ navigation }) => {
      const isShown =
        !navigation.isRoundAtRisk && ((await navigation.show(screen)) || (await navigation.reopen(screen)));
      return isShown || this.refuseLink('busy');
    });
  }

  refuseLink(cause: LinkRefusal): Promise<boolean> {
    return this.#sessions.run(({ stack }) => {
      stack.report({ type: 'linkRefused', cause });
      reportError(this.#host, 'bad-link', `The link was not opened: ${LINK_CAUSES[cause]}.`);
    });
  }

  /** Asks again for a screen whose files did not arrive. */
  reload(): Promise<boolean> {
    return this.#go(() => true);
  }

  play(square: unknown): Promise<boolean> {
    return this.#sessions.run((session) => {
      if (!isSquare(square)) return reportBadArgument(this.#host, 'square', square, 'a1 to h8');
      return this.#screens.pageOf(session)?.page?.play?.(square) ?? session.match.play(square);
    });
  }

  help(help: Help, shown?: Pricing): Promise<boolean> {
    return this.#sessions.run((session) => {
      const page = help === 'undo' ? this.#screens.pageOf(session)?.page : undefined;
      return page?.undo?.() ?? session.match.help(help, shown);
    });
  }

  askAgain(): Promise<boolean> {
    return this.#sessions.run(({ match }) => match.askAgain());
  }

  reviewRound(): Promise<boolean> {
    return this.#go(({ stack: { round }, navigation }) => {
      if (!round?.result) return false;
      const { start, steps, human, mode, level, counts, id } = round;
      const game = { start, moves: steps.map(({ square }) => square) };
      const state: ReviewedGame = { game, human, mode, level, roundId: counts ? id : undefined };
      return navigation.reopen({ name: 'review', state });
    });
  }

  reviewText(text: string, human: Side | null): Promise<boolean> {
    return this.#go(({ navigation }) =>
      SIDES.includes(human)
        ? navigation.reopen({ name: 'review', state: { ...gameIn(text), human } })
        : reportBadArgument(this.#host, 'human', human, 'black or white'),
    );
  }

  showBoard(text?: string): Promise<boolean> {
    const screen: ScreenState = { name: 'board', state: text === undefined ? undefined : gameIn(text) };
    return this.#go(async ({ navigation }) =>
      text === undefined || typeof text === 'string'
        ? (await navigation.show(screen)) || navigation.reopen(screen)
        : reportBadArgument(this.#host, 'text', text, 'a game or a position'),
    );
  }

  #go(navigate: (session: Session) => boolean | Promise<boolean>): Promise<boolean> {
    return this.#sessions.run(
      async (session) => (await session.arrive(navigate(session))) && this.#screens.load(session),
    );
  }

  #isOffered(mode: Mode): boolean {
    const modes: Mode[] = this.#settings.opponent ? ['opponent'] : playableModes(this.#settings);
    return modes.includes(mode) || reportBadArgument(this.#host, 'mode', mode, `one of ${modes.join(', ')}`);
  }
}
