import { html } from 'lit';
import type { Session } from '../../match/session.js';
import { isBetweenPeople, type Mode } from '../../model/modes.js';
import { prizeForResult } from '../../model/prices.js';
import { rulesOfMode, type Round } from '../../model/round.js';
import type { MenuEntry, PluginContext } from '../../plugins/plugin.js';
import { renderIconPath } from '../art/glyph.js';
import { renderBoardThumbnail } from '../art/thumbnail.js';
import { describeMode, renderBadge, type MenuRow, type MenuSection } from '../menu/row.js';
import { SPOKEN_PAUSE } from '../shared/pause.js';
import type { GameActions } from './controllers/actions.js';
import type { PluginController } from './controllers/plugin-controller.js';
import type { GameText } from './texts.js';

export interface MenuSources {
  text: GameText;
  session: Session;
  plugins: PluginController;
  context: PluginContext;
  /** The modes that can be played. */
  modes: Mode[];
  actions: GameActions;
}

export interface MenuContent {
  /** In place of the game's name. */
  title?: string;
  banner?: MenuRow;
  sections: MenuSection[];
}

const CHIP = 'M6 6h12v12H6zM10 10h4v4h-4zM9.5 3v3m5-3v3m-5 12v3m5-3v3M3 9.5h3m-3 5h3m12-5h3m-3 5h3';

const iconOf = (icon: MenuEntry['icon']): unknown =>
  typeof icon === 'string' ? renderIconPath(icon) : html`${SPOKEN_PAUSE} ${renderBadge(icon)}`;

const unfinishedRounds = ({ session, modes }: MenuSources): Round[] =>
  session.unfinishedRounds.filter(({ mode }) => modes.includes(mode));

function entryRow({ actions }: MenuSources, { place, note, icon, opens, ...rest }: MenuEntry): MenuRow {
  const choose = (): void => void (typeof opens === 'string' ? actions.start(opens) : actions.show(opens));
  return { ...rest, kind: place ?? '', icon: iconOf(icon), notes: [note], choose };
}

function modeRow(sources: MenuSources, mode: Mode, rank = 0): MenuRow {
  const { text, session, plugins, context, actions } = sources;
  const unfinished = unfinishedRounds(sources).find((round) => round.mode === mode);
  const { icon, notes } = describeMode(text, mode, rank, session.records);
  const own = plugins.modes[mode];
  const more = own?.describe?.(context);
  const level = unfinished?.level ?? own?.level?.(context.save);
  return {
    kind: `${mode} ${own?.level ? 'main' : ''} ${unfinished ? 'unfinished' : ''}`,
    title: text(mode),
    icon: more ? iconOf(more.icon) : icon,
    notes: more ? [more.note, ...notes] : notes,
    tag: unfinished && text('continue'),
    prize: context.pricing && prizeForResult(mode, rulesOfMode(mode, session.stack.rules), context.pricing, level).win,
    choose: () => void actions.start(mode),
  };
}

function continueRow({ text, context, actions }: MenuSources, { mode, level, human, position }: Round): MenuRow {
  const { black, white } = position.count();
  const [first, second] = human === 'white' ? [white, black] : [black, white];
  return {
    kind: 'main',
    title: text('continue'),
    icon: renderBoardThumbnail(String(position)),
    notes: [`${context.modeName(mode, level)} · ${text('countPair', { first, second })}`],
    choose: () => void actions.start(mode),
  };
}

const levelsOf = ({ modes }: MenuSources): Mode[] => modes.filter((mode) => !isBetweenPeople(mode));

/** The computer's levels, on a page of their own behind the tiles. */
function opponentsPage(sources: MenuSources): MenuContent {
  const { text, plugins } = sources;
  const [adapting, fixed] = [true, false].map((hasLevels) =>
    levelsOf(sources)
      .filter((mode) => !!plugins.modes[mode]?.level === hasLevels)
      .map((mode, rank) => modeRow(sources, mode, rank)),
  );
  const sections: MenuSection[] = [
    { heading: text('menuAdapting'), rows: adapting },
    { heading: text('menuFixed'), layout: 'group', rows: fixed },
  ];
  return { title: text('playComputer'), sections: sections.filter(({ rows }) => rows.length) };
}

function tiles(sources: MenuSources, main: MenuRow, rows: MenuRow[]): MenuSection[] {
  const { text, actions } = sources;
  const latest = unfinishedRounds(sources).at(0);
  const computer: MenuRow = {
    kind: '',
    title: text('playComputer'),
    icon: renderIconPath(CHIP),
    notes: [text('menuOpponents', { count: levelsOf(sources).length })],
    choose: () => void actions.show({ name: 'opponents' }),
  };
  const twoPlayers = modeRow(sources, 'two-players');
  const { notes, tag, choose } = rows.find(({ kind }) => kind === 'friend') ?? {
    ...twoPlayers,
    notes: [text('menuOneDevice')],
  };
  const friend = { kind: 'two-players', title: text('playFriend'), icon: twoPlayers.icon, notes, tag, choose };
  const others = rows.filter(({ kind }) => kind !== 'friend');
  return [
    { rows: [latest ? continueRow(sources, latest) : main] },
    { layout: 'tiles', rows: [computer, friend, ...others] },
  ];
}

function list(sources: MenuSources, others: MenuRow[]): MenuSection[] {
  const { text } = sources;
  return [
    { heading: text('playComputer'), rows: levelsOf(sources).map((mode, rank) => modeRow(sources, mode, rank)) },
    { heading: text('playFriend'), rows: [modeRow(sources, 'two-players'), ...others] },
  ];
}

/** What the menu on show offers. */
export function menuContent(sources: MenuSources): MenuContent {
  const { session, plugins, context } = sources;
  if (session.stack.top?.name === 'opponents') return opponentsPage(sources);
  const rows = plugins.all.flatMap((plugin) => plugin.menu?.(context) ?? []).map((entry) => entryRow(sources, entry));
  const [main, banner] = ['main', 'banner'].map((place) => rows.find(({ kind }) => kind === place));
  const others = rows
    .filter((row) => row !== main && row !== banner)
    .map((row) => ({ ...row, kind: row.kind === 'friend' ? row.kind : '' }));
  return { banner, sections: main ? tiles(sources, main, others) : list(sources, others) };
}
