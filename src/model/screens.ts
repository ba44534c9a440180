/** What a game can be showing. */
export type Screen =
  | 'menu'
  | 'opponents'
  | 'round'
  | 'friends'
  | 'friend'
  | 'review'
  | 'board'
  | 'games'
  | 'puzzle'
  | 'learn'
  | 'lesson'
  | 'practice';

/** One step of the way to what is on show, as JSON. Only the game reads `state`. */
export interface ScreenState {
  name: Screen;
  state?: unknown;
}
