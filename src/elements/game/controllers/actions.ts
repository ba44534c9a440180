import { isSquare, type Side } from '../../../engine/notation.js';
import type { Session } from '../../../match/session.js';
import type { Mode } from '../../../model/modes.js';
import type { Help, Pricing } from '../../../model/prices.js';
import { badArgument } from '../../shared/events.js';
import type { GameText } from '../texts.js';
import { modeName } from '../words.js';
import type { CoachLink } from './coach-link.js';
import type { PluginPages } from './plugin-pages.js';
import type { SessionController } from './session-controller.js';

const SEATS: unknown[] = ['black', 'white', null];

/** What the tag's methods and its buttons do alike. Each resolves to whether it happened, once that is drawn. */
export class Actions {
  readonly #host: Element;
  readonly #text: GameText;
  readonly #controller: SessionController;
  readonly #coach: CoachLink;
  readonly #pages: PluginPages;

  constructor(host: Element, text: GameText, controller: SessionController, coach: CoachLink, pages: PluginPages) {
    this.#host = host;
    this.#text = text;
    this.#controller = controller;
    this.#coach = coach;
    this.#pages = pages;
  }

  start(mode: Mode): Promise<boolean> {
    return this.#controller.run((session) => this.#isOffered(session, mode) && session.navigation.start(mode));
  }

  resume(mode: Mode): Promise<boolean> {
    return this.#controller.run((session) => this.#isOffered(session, mode) && session.navigation.resume(mode));
  }

  menu(): Promise<boolean> {
    return this.#controller.run((session) => session.arrive(session.navigation.menu()));
  }

  back(): Promise<boolean> {
    return this.#controller.run((session) => session.arrive(session.navigation.back()));
  }

  play(square: unknown): Promise<boolean> {
    return this.#controller.run(({ match }) =>
      isSquare(square) ? match.play(square) : badArgument(this.#host, 'square', square, 'a1 to h8'),
    );
  }

  help(help: Help, shown?: Pricing): Promise<boolean> {
    return this.#controller.run(({ match }) => match.help(help, shown));
  }

  askAgain(): Promise<boolean> {
    return this.#controller.run(({ match }) => match.askAgain());
  }

  reviewRound(): Promise<boolean> {
    return this.#controller.run((session) => {
      const { round } = session.scene;
      if (!round?.result) return false;
      const { start, transcript, human, mode, level } = round;
      const text = start ? `${start}\n${transcript}` : transcript;
      const opponent = human ? modeName(this.#text, round) : undefined;
      const roundId = round.counts ? round.id : undefined;
      return this.#pages.open(session, 'review', { text, human, mode, opponent, level, roundId });
    });
  }

  reviewText(text: string, human: Side | null): Promise<boolean> {
    return this.#controller.run((session) => {
      if (!SEATS.includes(human)) return badArgument(this.#host, 'human', human, 'black or white');
      return this.#pages.open(session, 'review', { text, human, mode: null });
    });
  }

  /** Opens a screen of the menu by way of the menu, so that Back leads there. */
  showScreen(screen: string): Promise<boolean> {
    return this.#controller.run(async (session) => {
      const shown = session.scene.place?.screen;
      if (!this.#pages.has(screen)) return false;
      if (shown === screen) return true;
      return (shown === 'menu' || (await session.navigation.menu())) && this.#pages.open(session, screen);
    });
  }

  #isOffered({ scene }: Session, mode: Mode): boolean {
    const modes: Mode[] = scene.rules.opponentName ? ['opponent'] : this.#coach.modes;
    return modes.includes(mode) || badArgument(this.#host, 'mode', mode, `one of ${modes.join(', ')}`);
  }
}
