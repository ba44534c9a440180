// What the menu and the end card say of the Rival.
import { MENU_TEXTS } from '../../i18n/en/menu.js';
import { RIVAL_TEXTS } from '../../i18n/en/rival.js';
import type { SavedRound } from '../../model/round.js';
import type { EndCardExtra, MenuEntry, PluginContext } from '../../plugins/plugin.js';
import { roundInPlay } from '../../storage/rounds.js';
import { bestRivalLevel, ladderOutcomeOf, readLadderStanding, wasLevelChangedByRound } from './ladder.js';
import { shouldSuggestRival } from './suggestion.js';

const ENGLISH = { rival: MENU_TEXTS.rival, continue: MENU_TEXTS.continue, ...RIVAL_TEXTS };

export function describeRival({ save, translate }: PluginContext): Pick<MenuEntry, 'note' | 'icon'> {
  const text = translate(ENGLISH);
  const { level, from, steps } = readLadderStanding(save);
  const change = level !== from && text(level > from ? 'rivalUp' : 'rivalDown', { count: Math.abs(level - from) });
  const standing = [change, text('rivalBest', { level: bestRivalLevel(save) })].filter(Boolean).join(' · ');
  return {
    note: steps ? standing : text('rivalAbout'),
    icon: { caption: text('rivalLevel'), figure: String(level) },
  };
}

export function playNowMenuEntry(context: PluginContext): MenuEntry {
  const text = context.translate(ENGLISH);
  const { icon } = describeRival(context);
  return { place: 'main', title: text('rivalPlayNow'), note: text('rivalMatches'), icon, opens: 'rival' };
}

function levelChange(round: SavedRound, { save, translate }: PluginContext): EndCardExtra {
  const text = translate(ENGLISH);
  const { level, from } = readLadderStanding(save);
  const best = bestRivalLevel(save);
  const bestNote = text('rivalBestLevel', { level: best });
  const note = ladderOutcomeOf(round) === 'helped' ? `${text('rivalHelped')} ${bestNote}` : bestNote;
  const nextRound = roundInPlay(save.rounds, 'rival') ? text('continue') : text('rivalPlay', { level });
  if (level === from || !wasLevelChangedByRound(save, round)) {
    const badge = { caption: text('rivalLevel'), figure: String(level) };
    return { badge, note, nextRound, spoken: text('rivalStays', { level }) };
  }
  const badge = { caption: text(level > from ? 'rivalLevelUp' : 'rivalLevelDown'), figure: `${from} → ${level}` };
  const spoken = text(level > from ? 'rivalMovedUp' : 'rivalMovedDown', { from, level });
  return { badge, note, nextRound, spoken };
}

function suggestion({ translate }: PluginContext): EndCardExtra {
  const text = translate(ENGLISH);
  const badge = { caption: text('rivalTry'), figure: text('rival') };
  return { badge, leadsTo: 'rival', note: text('rivalSuggested') };
}

export function rivalEndCard(round: SavedRound, context: PluginContext): EndCardExtra | undefined {
  if (round.mode === 'rival') return levelChange(round, context);
  return shouldSuggestRival(round, context.save) ? suggestion(context) : undefined;
}
