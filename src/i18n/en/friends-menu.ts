/** Games by link, in the menu. */
export const FRIEND_MENU_TEXTS = {
  friendByLink: 'Game by link',
  friendAbout: 'Here or by link',
  friendGames: { one: '{count} game by link', other: '{count} games by link' },
  friendYourTurn: 'Your turn',
} as const;
