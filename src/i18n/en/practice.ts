/** Practice. {reason} is the title of the reason that a mistake was given. */
export const PRACTICE_TEXTS = {
  practiceTitle: 'Practice',
  practiceNumber: '{number} of {total}',
  practiceAsk: 'Last time: “{reason}”. Pick any dot to try it for {side}.',
  practiceSource: 'From your game of {date} ({name}), turned round.',
  practiceDone: 'Practice done',
  practiceResult: '{count} of {total} solved at the first try.',
  practiceNoneDue: 'Nothing is due today.',
  practiceReturns:
    'A mistake that you miss comes back the next day. One that you solve comes back less and less often.',
} as const;
