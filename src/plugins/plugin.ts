// What a plugin may add to the game. Hosts never see this. A plugin is a bundle of its own, so what crosses is plain
// data, functions and elements: never an instance of one of our classes.
import type { Side } from '../engine/notation.js';
import type { Messages } from '../i18n/messages.js';
import type { Edition } from '../model/editions.js';
import type { Mode } from '../model/modes.js';
import type { Practice } from '../model/round.js';
import type { Mover } from '../opponents/mover.js';

/** An element that a plugin draws inside the game, which keeps its `messages` current. */
export interface Page extends HTMLElement {
  messages?: Messages;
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
}

/** What the game does for a plugin's elements. */
export interface GameServices {
  edition: Edition;
  /** Speaks through the game's live region. */
  say: (text: string) => void;
  /** Shows another of the plugin's screens. Back leads to where it was opened. */
  open: (screen: string, subject?: Subject) => Promise<boolean>;
  /** Begins a practice round, from which Back leads to the same page. Without a mode, the engine's strongest plays. */
  practise: (practice: Practice, mode?: Mode | null) => Promise<boolean>;
}

/** The one seam for screens. */
export interface PluginScreen {
  createPage(game: GameServices, subject?: Subject): Page;
  /** A row for the Nook's menu, which opens the screen. */
  createMenuRow?(game: GameServices): Page;
}

export interface Plugin {
  /** For the rows of the table of modes that name it. */
  opponents: Partial<Record<Mode, Mover>>;
  /** By the name that `state.screen` gives. */
  screens: Record<string, PluginScreen | undefined>;
  /** A tag has left the page, so nothing need be kept ready for it. */
  release(): void;
}

/** In place of a plugin: why it cannot work on this page. */
export interface Blocked {
  obstacle: string;
}

/** How many of the coach's screens have a row in the menu, which holds their room until it arrives. */
export const COACH_MENU_ROWS = 0;
