import type { Level } from '../engine/levels.js';
import { MODES, type Mode, type ModeRules } from '../model/modes.js';
import { fromHost, type Opponent } from './host-opponent.js';
import type { MoveSearch, SearchRequest } from './levels/move-search.js';
import type { MoveProvider } from './move-provider.js';

/** Where a tag's opponents come from. */
export interface OpponentSources {
  search: MoveSearch;
  /** The coach's opponents, once it has arrived. */
  coach: () => Partial<Record<Mode, MoveProvider>> | undefined;
  host: () => Opponent | undefined;
}

const engineOpponent = (search: MoveSearch, level: SearchRequest['level']): MoveProvider => ({
  move: ({ position, seed, signal }) => search.findMove({ position, level, seed }, signal),
});

/** How to find each kind of opponent that the table of modes names. */
const KINDS: Record<ModeRules['opponent'], (mode: Mode, sources: OpponentSources) => MoveProvider | undefined> = {
  engine: (mode, { search }) => engineOpponent(search, mode as Level),
  coach: (mode, { coach }) => coach()?.[mode],
  host(_, { host }) {
    const opponent = host();
    return opponent && fromHost(opponent);
  },
  person: () => undefined,
};

export const opponentIn = (mode: Mode, sources: OpponentSources): MoveProvider | undefined =>
  KINDS[MODES[mode].opponent](mode, sources);

/** Whoever chooses the square that Hint shows. */
export const adviserIn = (mode: Mode, sources: OpponentSources): MoveProvider =>
  opponentIn(mode, sources)?.adviser ?? engineOpponent(sources.search, 'hint');
