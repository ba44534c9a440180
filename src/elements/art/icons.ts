import type { TemplateResult } from 'lit';
import { NEXT_ICON, renderIconPath } from './glyph.js';

const SPEAKER = 'M3.5 9.5v5H7l5 4.5V5L7 9.5z';

const PATHS = {
  home: 'M3 11.5 12 4l9 7.5M5.5 10v10H10v-5.5h4V20h4.5V10',
  back: 'M20 12H5m6-7-7 7 7 7',
  rules: 'M8 8.5a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3m0 4.3v.2',
  sound: `${SPEAKER}M15.5 9a4.5 4.5 0 0 1 0 6m3-9a8.5 8.5 0 0 1 0 12`,
  silence: `${SPEAKER}m12.5 0 5 5m0-5-5 5`,
  undo: 'M8 4 3.5 8.5 8 13M4 8.5h10.5a5.5 5.5 0 0 1 0 11H9',
  hint: 'm12 3.5 2.7 5.5 6 .9-4.4 4.2 1.1 6-5.4-2.8-5.4 2.8 1.1-6L3.3 9.9l6-.9z',
  restart: 'M20 13a8 8 0 1 1-2.5-6.8L20 8.5m0-5v5h-5',
  next: NEXT_ICON,
  book: 'M12 6.5C10 5 7 4.5 3 5v13c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5V5c-4-.5-7 0-9 1.5v13',
};

export type IconName = keyof typeof PATHS;

export const renderIcon = (name: IconName): TemplateResult => renderIconPath(PATHS[name]);
