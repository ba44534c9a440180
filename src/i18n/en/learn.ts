/** The Learn screen, and Your habit on it. */
export const LEARN_TEXTS = {
  learnPractise: 'Practise',
  learnMistakes: '{count} of your own mistakes',
  learnPlay: 'Play a round',
  learnNoneKept: 'Your mistakes come back here tomorrow',
  learnNoneDue: 'Nothing to practise today',
  learnHow:
    'The coach goes through your rounds against the computer. It looks for a habit, and brings your mistakes back on later days.',
  habitTitle: 'Your costliest habit',
  habitTimes: '{count} times in your last {games} games',
  habitSame: '{count} times in your last {games} games, as before',
  habitDown: '{count} times in your last {games} games, down from {before}',
  habitUp: '{count} times in your last {games} games, up from {before}',
} as const;
