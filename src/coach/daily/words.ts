// What the menu and the screen say of the prize and the streak.
import { joinSentences } from '../../elements/shared/sentences.js';
import { DAILY_TEXTS } from '../../i18n/en/daily.js';
import type { Translate } from '../../i18n/text.js';
import type { MenuEntry, PluginContext } from '../../plugins/plugin.js';
import { dayBefore, today } from '../calendar.js';
import { currentStreak, puzzlePrizeOn, puzzleStatusOn, streakEndingOn } from './puzzle-log.js';

type DailyText = Translate<typeof DAILY_TEXTS>;

const CALENDAR = 'M4 6h16v14H4zM4 10h16M8 3.5V7m8-3.5V7';
const TICK = 'm-7 8 2 2 4-4';

export function dailyPuzzleMenuEntry({ save, pricing, translate }: PluginContext): MenuEntry {
  const text = translate(DAILY_TEXTS);
  const date = today();
  const status = puzzleStatusOn(save, date);
  const count = currentStreak(save, date);
  const streak = text('dailyStreak', { count });
  const notes = {
    open: count ? streak : text('dailyAbout'),
    solved: count > 1 ? `${text('dailySolved')} · ${streak}` : `${text('dailySolved')} · ${text('dailyTomorrow')}`,
    shown: text('dailyTomorrow'),
  };
  return {
    place: 'banner',
    opens: { name: 'puzzle' },
    title: text('dailyTitle'),
    note: notes[status],
    icon: status === 'solved' ? CALENDAR + TICK : CALENDAR,
    prize: puzzlePrizeOn(save, date, pricing),
  };
}

/** What there is to gain by a date's puzzle, or what became of it. */
export function describePuzzleReward(text: DailyText, { save, pricing }: PluginContext, date: string): string {
  const status = puzzleStatusOn(save, date);
  if (status !== 'open' && date < today()) {
    const count = currentStreak(save, today());
    return joinSentences(count && text('dailyStillKept', { count }), text('dailyNewReady'));
  }
  if (status === 'shown') return text('dailyShown');
  if (status === 'solved') return text('dailyKept', { count: streakEndingOn(save, date) });
  if (!pricing) return text('dailyUnpaid');
  const count = puzzlePrizeOn(save, date, pricing);
  const day = streakEndingOn(save, dayBefore(date)) + 1;
  if (!count) return text('dailyForStreak', { day });
  return day > 1 ? text('dailyForBoth', { count, day }) : text('dailyForCoins', { count });
}
