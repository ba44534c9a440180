import { isSquare, type Side } from '../../../engine/notation.js';
import { replay } from '../../../engine/replay.js';
import type { Session } from '../../../match/session.js';
import type { Mode } from '../../../model/modes.js';
import type { Help, Pricing } from '../../../model/prices.js';
import type { ScreenState } from '../../../model/screens.js';
import type { ReviewedGame } from '../../../plugins/coach-contract.js';
import { badArgument } from '../../shared/events.js';
import { playableModes, type Settings } from '../settings.js';
import type { PluginScreens } from './plugin-screens.js';
import type { SessionController } from './session-controller.js';

const SIDES: unknown[] = ['black', 'white', null];

/** A transcript needs none of the file readers. */
function gameIn(text: string): ReviewedGame {
  try {
    const moves = replay(text).map(({ square }) => square);
    return moves.length ? { game: { moves } } : { text };
  } catch {
    return { text };
  }
}

/** What the tag's methods and its buttons do alike. Each resolves to whether it happened, once that is drawn. */
export class Actions {
  readonly #host: Element;
  readonly #settings: Settings;
  readonly #sessions: SessionController;
  readonly #screens: PluginScreens;

  constructor(host: Element, settings: Settings, sessions: SessionController, screens: PluginScreens) {
    this.#host = host;
    this.#settings = settings;
    this.#sessions = sessions;
    this.#screens = screens;
  }

  start(mode: Mode): Promise<boolean> {
    return this.#go(({ navigation }) => this.#isOffered(mode) && navigation.start(mode));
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
    return this.#go(({ navigation }) => navigation.show(screen));
  }

  restore(screens: unknown): Promise<boolean> {
    if (!Array.isArray(screens))
      return Promise.resolve(badArgument(this.#host, 'screens', screens, 'a list from screens'));
    this.#sessions.firstScreens = screens;
    return this.#go(({ navigation }) => navigation.restore(screens));
  }

  /** Asks again for a screen whose files did not arrive. */
  reload(): Promise<boolean> {
    return this.#go(() => true);
  }

  play(square: unknown): Promise<boolean> {
    return this.#sessions.run(({ match }) =>
      isSquare(square) ? match.play(square) : badArgument(this.#host, 'square', square, 'a1 to h8'),
    );
  }

  help(help: Help, shown?: Pricing): Promise<boolean> {
    return this.#sessions.run(({ match }) => match.help(help, shown));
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
        : badArgument(this.#host, 'human', human, 'black or white'),
    );
  }

  #go(navigate: (session: Session) => boolean | Promise<boolean>): Promise<boolean> {
    return this.#sessions.run(
      async (session) => (await session.arrive(navigate(session))) && this.#screens.load(session),
    );
  }

  #isOffered(mode: Mode): boolean {
    const modes: Mode[] = this.#settings.opponent ? ['opponent'] : playableModes(this.#settings);
    return modes.includes(mode) || badArgument(this.#host, 'mode', mode, `one of ${modes.join(', ')}`);
  }
}
