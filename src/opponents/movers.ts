import type { Level } from '../engine/levels.js';
import { MODES, type Mode, type ModeRules } from '../model/modes.js';
import { hostMover, type Opponent } from './host-opponent.js';
import type { Question, Thinker } from './levels/thinker.js';
import type { Mover } from './mover.js';

/** Where a tag's opponents come from. */
export interface MoverSources {
  thinker: Thinker;
  /** The coach's opponents, once it has arrived. */
  coach: () => Partial<Record<Mode, Mover>> | undefined;
  host: () => Opponent | undefined;
}

const engineMover = (thinker: Thinker, level: Question['level']): Mover => ({
  move: ({ position, seed, signal }) => thinker.think({ position, level, seed }, signal),
});

/** How to find each kind of opponent that the table of modes names. */
const KINDS: Record<ModeRules['opponent'], (mode: Mode, sources: MoverSources) => Mover | undefined> = {
  engine: (mode, { thinker }) => engineMover(thinker, mode as Level),
  coach: (mode, { coach }) => coach()?.[mode],
  host(_, { host }) {
    const opponent = host();
    return opponent && hostMover(opponent);
  },
  person: () => undefined,
};

export const opponentIn = (mode: Mode, sources: MoverSources): Mover | undefined =>
  KINDS[MODES[mode].opponent](mode, sources);

/** Whoever chooses the square that Hint shows. */
export const adviserIn = (mode: Mode, sources: MoverSources): Mover =>
  opponentIn(mode, sources)?.adviser ?? engineMover(sources.thinker, 'hint');
