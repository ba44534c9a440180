import type { LEARN_MENU_TEXTS } from '../en/learn-menu.js';
import type { Translation } from '../text.js';

export const learnMenuTexts: Translation<typeof LEARN_MENU_TEXTS> = {
  learnTitle: 'Leren',
  learnAbout: 'Van je eigen partijen',
  learnDue: 'Oefeningen staan klaar',
};
