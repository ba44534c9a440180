import type { LEARN_MENU_TEXTS } from '../en/learn-menu.js';
import type { Translation } from '../text.js';

export const learnMenuTexts: Translation<typeof LEARN_MENU_TEXTS> = {
  learnTitle: 'Aprender',
  learnAbout: 'De tus partidas',
  learnDue: 'Toca practicar',
};
