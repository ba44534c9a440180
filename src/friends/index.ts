// The entry of `reversi-elements/friends` and dist/reversi-friends.js. Loading it offers games by link to each Nook that
// has `link-href`.
import { FRIEND_MENU_TEXTS } from '../i18n/en/friends-menu.js';
import type { MenuEntry, Plugin, PluginContext } from '../plugins/plugin.js';
import { registerPlugin } from '../plugins/registry.js';
import { friendGameStatus } from './game.js';
import { LINK_ICON } from './icons.js';
import { readFriendGames } from './stored-games.js';

function menuEntry({ save, translate }: PluginContext): MenuEntry {
  const text = translate(FRIEND_MENU_TEXTS);
  const open = readFriendGames(save)
    .map(friendGameStatus)
    .filter((status) => status !== 'over');
  return {
    place: 'friend',
    title: text('friendByLink'),
    note: open.length ? text('friendGames', { count: open.length }) : text('friendAbout'),
    tag: open.some((status) => status !== 'waiting') ? text('friendYourTurn') : undefined,
    icon: LINK_ICON,
    opens: { name: 'friends' },
  };
}

const friends: Plugin = {
  appliesTo: ({ edition, hasLinks, isPractice }) => edition === 'nook' && hasLinks && !isPractice,
  screens: {
    friends: async (game) => (await import('./friend-pages.js')).createListPage(game),
    friend: async (game) => (await import('./friend-pages.js')).createGamePage(game),
  },
  modeScreens: { friend: { name: 'friend' } },
  menu: (context) => [menuEntry(context)],
};

if (typeof document !== 'undefined') registerPlugin('friends', () => friends);
