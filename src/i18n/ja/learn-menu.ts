import type { LEARN_MENU_TEXTS } from '../en/learn-menu.js';
import type { Translation } from '../text.js';

export const learnMenuTexts: Translation<typeof LEARN_MENU_TEXTS> = {
  learnTitle: '学ぶ',
  learnAbout: '自分の対局から',
  learnDue: '復習があります',
};
