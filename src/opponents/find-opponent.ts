import type { Level } from '../engine/levels.js';
import { MODES, type Mode } from '../model/modes.js';
import { wrapHostOpponent, type Opponent } from './host-opponent.js';
import type { MoveSearch, SearchRequest } from './levels/move-search.js';
import type { MoveProvider } from './move-provider.js';

/** Where a tag's opponents come from. */
export interface OpponentSources {
  search: MoveSearch;
  pluginModes: () => Partial<Record<Mode, { player: MoveProvider }>>;
  host: () => Opponent | undefined;
}

const engineOpponent = (search: MoveSearch, level: SearchRequest['level']): MoveProvider => ({
  move: ({ position, seed, signal }) => search.findMove({ position, level, seed }, signal),
});

export function findOpponent(mode: Mode, sources: OpponentSources): MoveProvider | undefined {
  if (MODES[mode]?.opponent === 'engine') return engineOpponent(sources.search, mode as Level);
  const host = MODES[mode]?.opponent === 'host' && sources.host();
  return host ? wrapHostOpponent(host) : sources.pluginModes()[mode]?.player;
}

/** Whoever chooses the square that Hint shows. */
export const findHintProvider = (mode: Mode, sources: OpponentSources): MoveProvider =>
  findOpponent(mode, sources)?.adviser ?? engineOpponent(sources.search, 'hint');
