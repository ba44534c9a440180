// What a plugin may add to the game. Hosts never see this. A plugin is a bundle of its own, so it exchanges only plain
// data, functions and elements with the game: never an instance of one of our classes.
import type { Square } from '../engine/notation.js';
import type { Messages } from '../i18n/messages.js';
import type { Texts, Translate } from '../i18n/text.js';
import type { Edition } from '../model/editions.js';
import type { LinkedGame } from '../model/link.js';
import type { Mode, ModeRules } from '../model/modes.js';
import type { Pricing } from '../model/prices.js';
import type { Progress } from '../model/records.js';
import type { PracticeStart, SavedRound } from '../model/round.js';
import type { Screen, ScreenState } from '../model/screens.js';
import type { MoveProvider } from '../opponents/move-provider.js';
import type { EntryWrite } from '../storage/entries.js';
import type { Save } from '../storage/save.js';

export interface Plugin {
  /** Absent, it applies to every tag. */
  appliesTo?(tag: { edition: Edition; hasLinks: boolean; isPractice: boolean }): boolean;
  modes?: Partial<Record<Mode, PluginMode>>;
  /** Modes that are played on a screen of the plugin's own, which `start` shows. */
  modeScreens?: Partial<Record<Mode, ScreenState>>;
  /** By the name that `state.screen` gives. Each makes its element, and rejects if a file does not load. */
  screens?: Record<string, ((game: GameApi) => Promise<PluginPage>) | undefined>;
  /** False while a host's call should not open that screen, since it has nothing to show. */
  canShow?(screen: ScreenState, save: Readonly<Save>): boolean;
  menu?(context: PluginContext): MenuEntry[];
  /** English texts for the game to use: a mode's name under that mode, and with levels also under `<mode>AtLevel`. */
  texts?: Texts;
  /** The entries to store in the same transaction as a result. It may be called twice. */
  onResult?(round: SavedRound, save: Readonly<Save>): EntryWrite[];
  endCard?(round: SavedRound, context: PluginContext): EndCardExtra | undefined;
  progress?(save: Readonly<Save>): Partial<Progress>;
  /** Work that nobody waits for. It is called when play stops, and again whenever the screen or `save.history` changes. */
  onIdle?(context: IdleContext): Promise<void>;
  /** Called when a round with hints opens. */
  loadHintNote?(): Promise<HintNote>;
  /** A tag has left the page, so nothing need be kept ready for it. */
  release?(): void;
}

/** In place of a plugin that cannot work on this page. */
export interface BlockedPlugin {
  cause: string;
}

export interface PluginMode extends Omit<ModeRules, 'opponent'> {
  player: MoveProvider;
  /** The level of the next round, if it has `prizePerLevel`. */
  level?(save: Readonly<Save>): number;
  /** For its row in the menu, beside its name, record and prize. */
  describe?(context: PluginContext): Pick<MenuEntry, 'note' | 'icon'>;
}

/** What a plugin draws from. */
export interface PluginContext {
  /** Its `history`, which holds the entries, is a new object only when that has changed. */
  save: Readonly<Save>;
  /** Absent where nothing is paid. */
  pricing?: Pricing;
  /** Gives the plugin's own texts in the player's language. */
  translate: <English extends Texts>(english: English) => Translate<English>;
  modeName: (mode: Mode, level?: number) => string;
  /** The player has chosen to hear the squares that each move flips. */
  namesFlips: boolean;
}

export interface IdleContext extends Pick<GameApi, 'write'> {
  save: Readonly<Save>;
  screen: Screen;
  /** Aborts when a round is in play, the tab is hidden, or the next call is made. */
  signal: AbortSignal;
}

/** A few words on why a hinted move is good, if there are any. `position` is a position string. */
export type HintNote = (position: string, square: Square, translate: PluginContext['translate']) => string | undefined;

/** A screen's element. It lasts while its screen is anywhere in the stack, and the game keeps these properties current. */
export interface PluginPage extends HTMLElement {
  messages?: Messages;
  context?: PluginContext;
  /** What the screen was opened with. After a reload it is a copy from the browser's history, or anything a host gave. */
  state?: unknown;
  /** The game on show, for `state.link`. Its link opens that screen with the state `{ game: { start, moves }, id }`. */
  readonly linkedGame?: LinkedGame;
  /** For a page on which a game is played: the tag's `state`, `play` and `undo` then use these. */
  readonly round?: SavedRound;
  play?(square: Square): Promise<boolean>;
  undo?(): Promise<boolean>;
}

/** What the header shows in place of the game's name. */
export interface PageHeading {
  title: string;
  /** A second line. With one, even an empty one, the coins make way. */
  note?: string;
  /** For a page on which a game is played: How to play stays in the header. */
  offersRules?: boolean;
}

/** What a screen's element may ask of the game. */
export interface GameApi {
  edition: Edition;
  storageKey: string;
  /** Speaks through the game's live region. */
  say: (text: string) => void;
  /** Empties that region, where whoever reads down a new page would find the words of the last. */
  forgetSaid: () => void;
  /** Whether the screen is about to be given focus. */
  isFocusMoving: () => boolean;
  /** The page keeps a heading of its own for screen readers and focus. */
  setHeading: (heading: PageHeading | undefined) => void;
  /** Null where the host has given no `link-href`. */
  linkTo: (game: LinkedGame) => string | null;
  hasScreen: (name: string) => boolean;
  /** Puts a screen of any plugin on the stack, or another page of this one. `state` must be JSON. */
  open: (name: string, state?: unknown) => Promise<boolean>;
  /** Changes this screen's state, without adding a step for Back. */
  replace: (state: unknown) => Promise<boolean>;
  back: () => Promise<boolean>;
  start: (mode: Mode) => Promise<boolean>;
  /** Puts a practice round on the stack. Without a mode that can be played here, the engine's strongest level plays. */
  practise: (practice: PracticeStart, mode?: Mode | null) => Promise<boolean>;
  /** Stores what `decide` makes of the save, and resolves to whether there was anything. It may be called twice. */
  write: (decide: (save: Readonly<Save>) => PluginWrite | undefined) => Promise<boolean>;
}

/** Stored whole or not at all. So a prize is paid exactly once if `entries` record it, and keep it from being asked again. */
export interface PluginWrite {
  entries: EntryWrite[];
  prize?: { id: string; amount: number };
  /** A game that has ended on the plugin's own page. It is logged, and passed to every plugin's `onResult`. */
  result?: SavedRound;
}

/** A figure under its caption, on a dark chip. */
export interface CaptionedFigure {
  caption: string;
  figure: string;
}

export interface MenuEntry {
  /**
   * A `main` entry is the filled action while there is no round to continue, and turns the menu into tiles. A `banner`
   * lies above the menu. Among tiles, a `friend` entry takes over Play a friend. Other entries are tiles, or else rows at
   * the menu's foot.
   */
  place?: 'main' | 'banner' | 'friend';
  title: string;
  /** One short line. Its figures are drawn bold. */
  note: string;
  /** A badge, or an SVG path in a box of 24 by 24. */
  icon: CaptionedFigure | string;
  /** A word or two that call for attention. */
  tag?: string;
  prize?: number;
  opens: ScreenState | Mode;
}

/** What a plugin adds to the Nook's end card. */
export interface EndCardExtra {
  /** Takes the place of the final count, which joins the heading. */
  badge: CaptionedFigure;
  /** Makes the badge a button that starts this mode. */
  leadsTo?: Mode;
  note: string;
  /** What a screen reader says for the badge. A button needs none. */
  spoken?: string;
  /** In place of Play again. */
  nextRound?: string;
}
