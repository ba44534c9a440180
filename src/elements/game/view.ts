import type { Count } from '../../engine/notation.js';
import type { Match } from '../../match/match.js';
import type { Mode } from '../../model/modes.js';
import type { Controls } from './controllers/controls.js';
import type { EndCardTimer } from './controllers/end-card-timer.js';
import type { Narrator } from './controllers/narrator.js';
import type { ReversiGame } from './reversi-game.js';
import type { Settings } from './settings.js';
import type { Sounds } from './controllers/sounds.js';
import type { GameText } from './texts.js';

/** Everything that an edition's layout draws from. */
export interface View {
  game: ReversiGame;
  text: GameText;
  settings: Settings;
  match: Match;
  modes: Mode[];
  hasCoach: boolean;
  controls: Controls;
  narrator: Narrator;
  sounds: Sounds;
  endCard: EndCardTimer['stage'];
  /** The counts as the board draws them, which trail the position during a flip. */
  count: Count | undefined;
  onShown: (count: Count) => void;
  review: HTMLElement | undefined;
}
