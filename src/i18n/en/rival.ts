/** The Rival's level, in the menu and on the end card. */
export const RIVAL_TEXTS = {
  rivalAbout: 'Adapts to your play',
  rivalLevel: 'Level',
  rivalUp: 'Up {count}',
  rivalDown: 'Down {count}',
  rivalBest: 'Your best is {level}',
  rivalLevelUp: 'Level up',
  rivalLevelDown: 'Level down',
  rivalMovedUp: 'You go up from level {from} to {level}.',
  rivalMovedDown: 'You go down from level {from} to {level}.',
  rivalStays: 'You stay at level {level}.',
  rivalBestLevel: 'Your best is level {level}.',
  rivalHelped: 'With help, the level stays.',
  rivalPlay: 'Play level {level}',
  rivalTry: 'Try next',
  rivalSuggested: 'For a closer game, try the Rival.',
} as const;
