import { IDEA_TEXTS } from '../../i18n/en/ideas.js';
import { LEARN_MENU_TEXTS } from '../../i18n/en/learn-menu.js';
import { LEARN_TEXTS } from '../../i18n/en/learn.js';
import type { Translate } from '../../i18n/text.js';

export const ENGLISH = { ...IDEA_TEXTS, ...LEARN_MENU_TEXTS, ...LEARN_TEXTS };

export type LearnText = Translate<typeof ENGLISH>;
