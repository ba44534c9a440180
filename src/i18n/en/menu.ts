export const MENU_TEXTS = {
  playComputer: 'Play the computer',
  playFriend: 'Play a friend',
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
  master: 'Master',
  'two-players': 'Two players',
  continue: 'Continue',
  levelRecord: '{won} won, {drawn} drawn, {lost} lost',
  twoPlayerRecord: 'Ruby {black}, Sapphire {white}, drawn {drawn}',
  prizeLabel: 'Win',
  prizeSpoken: { one: 'A win pays {count} coin', other: 'A win pays {count} coins' },
} as const;
