import { LEARN_MENU_TEXTS } from '../../i18n/en/learn-menu.js';
import type { MenuEntry, PluginContext } from '../../plugins/plugin.js';
import { today } from '../calendar.js';
import { courseProgressText } from '../course/words.js';
import { dueMistakes } from '../practice/schedule.js';

export const LEARN_ICON = 'M12 6c-2-1.5-5-2-9-2v14c4 0 7 .5 9 2 2-1.5 5-2 9-2V4c-4 0-7 .5-9 2zm0 0v14';

export function learnMenuEntry(context: PluginContext): MenuEntry {
  const { save, translate } = context;
  const text = translate(LEARN_MENU_TEXTS);
  const isDue = dueMistakes(save, today()).length > 0;
  return {
    opens: { name: 'learn' },
    title: text('learnTitle'),
    note: text(isDue ? 'learnDue' : 'learnAbout'),
    icon: LEARN_ICON,
    ...(!isDue && courseProgressText(context)),
  };
}
