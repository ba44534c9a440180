import type { LEARN_MENU_TEXTS } from '../en/learn-menu.js';
import type { Translation } from '../text.js';

export const learnMenuTexts: Translation<typeof LEARN_MENU_TEXTS> = {
  learnTitle: 'Apprendre',
  learnAbout: 'De vos parties',
  learnDue: 'Exercices prêts',
};
