// What the menu and the end card say of the Rival.
import { RIVAL_TEXTS } from '../../i18n/en/rival.js';
import { MENU_TEXTS } from '../../i18n/en/menu.js';
import type { SavedRound } from '../../model/round.js';
import type { Ending, MenuRow, View } from '../../plugins/plugin.js';
import { roundInPlay } from '../../storage/rounds.js';
import { bestIn, isSteppedBy, outcomeOf, standingIn } from './ladder.js';
import { isRivalDue } from './suggestion.js';

const ENGLISH = { rival: MENU_TEXTS.rival, continue: MENU_TEXTS.continue, ...RIVAL_TEXTS };

export function rivalRow({ save, translate }: View): MenuRow {
  const text = translate(ENGLISH);
  const { level, from, steps } = standingIn(save);
  const change = level !== from && text(level > from ? 'rivalUp' : 'rivalDown', { count: Math.abs(level - from) });
  const standing = [change, text('rivalBest', { level: bestIn(save) })].filter(Boolean).join(' · ');
  return {
    title: text('rival'),
    note: steps ? standing : text('rivalAbout'),
    tile: { caption: text('rivalLevel'), figure: String(level) },
  };
}

function rivalEnding(round: SavedRound, { save, translate }: View): Ending {
  const text = translate(ENGLISH);
  const { level, from } = standingIn(save);
  const best = bestIn(save);
  const bestNote = text('rivalBestLevel', { level: best });
  const note = outcomeOf(round) === 'helped' ? `${text('rivalHelped')} ${bestNote}` : bestNote;
  const nextRound = roundInPlay(save.rounds, 'rival') ? text('continue') : text('rivalPlay', { level });
  if (level === from || !isSteppedBy(save, round)) {
    const badge = { caption: text('rivalLevel'), figure: String(level) };
    return { badge, note, nextRound, spoken: text('rivalStays', { level }) };
  }
  const badge = { caption: text(level > from ? 'rivalLevelUp' : 'rivalLevelDown'), figure: `${from} → ${level}` };
  const spoken = text(level > from ? 'rivalMovedUp' : 'rivalMovedDown', { from, level });
  return { badge, note, nextRound, spoken };
}

function suggestion({ translate }: View): Ending {
  const text = translate(ENGLISH);
  const badge = { caption: text('rivalTry'), figure: text('rival') };
  return { badge, leadsTo: 'rival', note: text('rivalSuggested') };
}

export function ending(round: SavedRound, view: View): Ending | undefined {
  if (round.mode === 'rival') return rivalEnding(round, view);
  return isRivalDue(round, view.save) ? suggestion(view) : undefined;
}
