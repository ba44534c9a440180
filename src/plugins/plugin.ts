// What a plugin may add to the game. Hosts never see this. A plugin is a bundle of its own, so what crosses is plain
// data, functions and elements: never an instance of one of our classes.
import type { Side } from '../engine/notation.js';
import type { Messages } from '../i18n/messages.js';
import type { Texts, Translate } from '../i18n/text.js';
import type { Edition } from '../model/editions.js';
import type { Mode } from '../model/modes.js';
import type { Pricing } from '../model/prices.js';
import type { Progress } from '../model/records.js';
import type { Practice, SavedRound } from '../model/round.js';
import type { MoveProvider } from '../opponents/move-provider.js';
import type { EntryWrite } from '../storage/entries.js';
import type { Save } from '../storage/save.js';

/** What a plugin draws from. */
export interface View {
  /** The latest reading. Its `history`, which holds the entries, is a new object only when that has changed. */
  save: Readonly<Save>;
  /** Absent where nothing is paid. */
  pricing?: Pricing;
  /** Gives the plugin's own texts in the player's language. */
  translate: <English extends Texts>(english: English) => Translate<English>;
}

/** An element that a plugin draws inside the game, which keeps its `messages` and `view` current. */
export interface Page extends HTMLElement {
  messages?: Messages;
  view?: View;
  /** Asked first when the header's back arrow is pressed. True if the page went back within itself. */
  back?(): boolean;
}

/** The game that a screen is opened on. */
export interface Subject {
  /** A game file's text, or a transcript. */
  text: string;
  /** The person's side, if they played the computer. */
  human: Side | null;
  /** What it was played as, if it was played here. */
  mode: Mode | null;
  /** What to call that mode's opponent, in the player's language. */
  opponent?: string;
  /** That opponent's level, if it has levels. */
  level?: number;
  /** The round, if it counted. */
  roundId?: string;
}

/** Written whole or not at all. So a prize is paid exactly once if `entries` note it, and keep it from being asked again. */
export interface Change {
  entries: EntryWrite[];
  prize?: { id: string; amount: number };
}

/** What the game does for a plugin's elements. */
export interface GameServices {
  edition: Edition;
  storageKey: string;
  /** Speaks through the game's live region. */
  say: (text: string) => void;
  /** Shows another of the plugin's screens. Back leads to where it was opened. */
  open: (screen: string, subject?: Subject) => Promise<boolean>;
  /** Begins a practice round, from which Back leads to the same page. Without a mode, the engine's strongest plays. */
  practise: (practice: Practice, mode?: Mode | null) => Promise<boolean>;
  /** Stores what `decide` makes of the save, and resolves to whether there was anything. It may be asked twice. */
  write: (decide: (save: Readonly<Save>) => Change | undefined) => Promise<boolean>;
}

/** A figure under its caption, on a dark chip. */
export interface Badge {
  caption: string;
  figure: string;
}

/** A row of the Nook's menu. The game draws it, at a height that it can hold until the plugin arrives. */
export interface MenuRow {
  title: string;
  /** One short line. Its figures are drawn bold. */
  note: string;
  /** A badge, or the path of an icon in a box of 24 by 24. */
  tile: Badge | string;
  prize?: number;
}

/** The one seam for screens. */
export interface PluginScreen {
  /** Rejects, with an Error that names the file, if the screen's code does not arrive. It can then be called again. */
  createPage(game: GameServices, subject?: Subject): Page | Promise<Page>;
  /** For the screens that `COACH_MENU_ROWS` names. */
  menuRow?(view: View): MenuRow;
}

/** What a plugin adds to the Nook's end card. */
export interface Ending {
  /** Takes the place of the final count, which joins the heading. */
  badge: Badge;
  /** Makes the badge a button that starts this mode. */
  leadsTo?: Mode;
  note: string;
  /** The badge, for the ear. A button needs none. */
  spoken?: string;
  /** In place of Play again. */
  nextRound?: string;
}

export interface Plugin {
  /** For the rows of the table of modes that name it. */
  opponents: Partial<Record<Mode, MoveProvider>>;
  /** By the name that `state.screen` gives. */
  screens: Record<string, PluginScreen | undefined>;
  /** The level at which a round against the Rival would begin. */
  rivalLevel?(save: Readonly<Save>): number;
  rivalRow?(view: View): MenuRow;
  /** The entries to write in the same transaction as a result. It may be asked twice. */
  onResult?(round: SavedRound, save: Readonly<Save>): EntryWrite[];
  ending?(round: SavedRound, view: View): Ending | undefined;
  progress?(save: Readonly<Save>): Progress;
  /** A tag has left the page, so nothing need be kept ready for it. */
  release(): void;
}

/** In place of a plugin: why it cannot work on this page. */
export interface Blocked {
  obstacle: string;
}

/** The coach's screens that have a row in the menu, above the sheet and at its foot. Their room is held until it arrives. */
export const COACH_MENU_ROWS = { above: 'puzzle', below: 'games' };
