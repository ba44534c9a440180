/** When an opponent or a plugin fails, or arrives late. */
export const OPPONENT_TEXTS = {
  opponentFailed: '{name} could not move.',
  waitingFor: 'Waiting for {name}…',
  askAgain: 'Ask again',
  loading: 'Loading…',
  loadFailed: 'Part of the game did not load. Check your connection.',
  tryAgain: 'Try again',
  pluginMissing: 'The coach has not loaded. Reload the page to try again.',
  modeMissing: '{mode} has not loaded, so it cannot play yet.',
  modeArrived: '{mode} has loaded, and is ready to play.',
} as const;
