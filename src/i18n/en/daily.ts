/** Today's puzzle: its row in the menu, its prize and the streak. */
export const DAILY_TEXTS = {
  dailyTitle: 'Today’s puzzle',
  dailyEarlier: 'Earlier puzzle',
  dailyAbout: 'A new one every day',
  dailySolved: 'Solved',
  dailyTomorrow: 'A new one tomorrow',
  dailyStreak: { one: '{count} day in a row', other: '{count} days in a row' },
  dailyForCoins: { one: 'Solve it yourself for {count} coin.', other: 'Solve it yourself for {count} coins.' },
  dailyForBoth: {
    one: 'Solve it yourself for {count} coin and {day} days in a row.',
    other: 'Solve it yourself for {count} coins and {day} days in a row.',
  },
  dailyForStreak: 'Solve it yourself for day {day} of your streak.',
  dailyWon: { one: 'You win {count} coin!', other: 'You win {count} coins!' },
  dailyKept: {
    one: 'Day {count} of a streak. Come back tomorrow.',
    other: '{count} days in a row. Come back tomorrow.',
  },
  dailyShown: 'With Show me it does not count. A new one comes tomorrow.',
  dailyNewReady: 'A new puzzle is ready.',
  dailyStillKept: { one: 'Your streak is {count} day.', other: 'Your streak is {count} days.' },
  dailyKeepTrying: 'Keep trying',
  dailyEndsStreak: {
    one: 'Show me ends your streak of {count} day. Press it again to go ahead.',
    other: 'Show me ends your streak of {count} days. Press it again to go ahead.',
  },
  dailyUnpaid: 'This one is just for practice.',
} as const;
