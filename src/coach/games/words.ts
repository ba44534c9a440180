import { GAMES_TEXTS } from '../../i18n/en/games.js';
import { MENU_TEXTS } from '../../i18n/en/menu.js';
import type { Translate } from '../../i18n/text.js';
import type { MenuEntry, PluginContext } from '../../plugins/plugin.js';
import { dateFormatter, dayBefore, today } from '../calendar.js';
import { readFinishedGames, winLossOrDraw, type FinishedGame } from './game-list.js';

export const ENGLISH = { ...MENU_TEXTS, ...GAMES_TEXTS };

export type GamesText = Translate<typeof ENGLISH>;

const TREND = 'M3 4v16h18M7 15l4-5 3.5 3L20 6';

const RESULTS = {
  won: 'gamesWon',
  lost: 'gamesLost',
  drawn: 'gamesDrawn',
  black: 'gamesRubyWon',
  white: 'gamesSapphireWon',
} as const;

/** The person's count comes first, or between two people the winner's. */
export function describeGameResult(text: GamesText, game: FinishedGame): string {
  const { human, black, white } = game;
  const [first, second] = (human ? human === 'black' : black > white) ? [black, white] : [white, black];
  return text(RESULTS[winLossOrDraw(game)], { first, second });
}

export function relativeDayFormatter(text: GamesText, lang: string): (date: string) => string {
  const write = dateFormatter(lang, { day: 'numeric', month: 'short' });
  const names = new Map(
    [today(), dayBefore(today())].map((date, ago) => [date, text(ago ? 'gamesYesterday' : 'gamesToday')]),
  );
  return (date) => names.get(date) ?? write(date);
}

export function myGamesMenuEntry({ save, translate }: PluginContext): MenuEntry {
  const text = translate(ENGLISH);
  const games = readFinishedGames(save);
  const accuracy = games.find((game) => game.accuracy !== undefined)?.accuracy;
  const kept = games.length ? text('gamesToReview', { count: games.length }) : text('gamesAbout');
  return {
    opens: { name: 'games' },
    title: text('gamesTitle'),
    note: accuracy === undefined ? kept : text('gamesLatest', { accuracy }),
    icon: TREND,
  };
}
