/** What a game can be showing. */
export type Screen = 'menu' | 'round' | 'review' | 'games' | 'puzzle';
