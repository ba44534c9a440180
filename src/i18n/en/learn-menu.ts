/** Learn's tile in the menu. */
export const LEARN_MENU_TEXTS = {
  learnTitle: 'Learn',
  learnAbout: 'From your own games',
  learnDue: 'Practice is ready',
} as const;
