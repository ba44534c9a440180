/** When an opponent fails, or arrives late. */
export const OPPONENT_TEXTS = {
  opponentFailed: '{name} could not move.',
  waitingFor: 'Waiting for {name}…',
  askAgain: 'Ask again',
  modeMissing: '{mode} has not loaded, so it cannot play yet.',
  modeArrived: '{mode} has loaded, and is ready to play.',
} as const;
