// An installed copy of the first release rewrites `game:` without what it does not know, so all that came later is
// under `more:`. Both stay small. What grows is under `history:`, which most changes neither read nor write.
import type { Mode } from '../model/modes.js';
import { fieldsOf, itemsOf } from '../runtime/fields.js';
import { readHistory } from './history.js';
import { readSave, type Game, type Save } from './save.js';
import { readClock, readStamped, type Stamped } from './stamps.js';
import { VERSION } from './store.js';

const FIRST_MODES = ['easy', 'medium', 'hard', 'master', 'two-players', 'casual', 'thoughtful'];
/** When the first release changed something is unknown. It is taken to be this long after the last known change. */
const UNSEEN_CHANGE_MS = 1000;

export const keysOf = (storageKey: string): string[] =>
  ['game', 'more', 'history'].map((part) => `${part}:${storageKey}`);

function partByRelease(byMode: object): [first: object, later: object] {
  const entries = Object.entries(byMode);
  return [
    Object.fromEntries(entries.filter(([mode]) => FIRST_MODES.includes(mode))),
    Object.fromEntries(entries.filter(([mode]) => !FIRST_MODES.includes(mode))),
  ];
}

const stampedIn = (game: Game): string[] => ['opener', ...Object.keys(game.rounds)];

/** Stored beside a stamp, to tell whether the first release has since changed what it is the stamp of. */
function summaryOf(game: Game, name: string): string {
  if (name === 'opener') return game.computerOpens ? 'computer' : '';
  const { id, transcript, hints, reviewed } = fieldsOf(game.rounds[name as Mode]);
  return [id, transcript, Object.keys(fieldsOf(hints)).length, reviewed].join(' ');
}

/** The save that the values of `keysOf` hold together. `history` stands in for the last, if it is already read. */
export function joinSave(stored: unknown[], history = readHistory(stored[2])): Save {
  const [first, more] = [fieldsOf(stored[0]), fieldsOf(stored[1])];
  const game = readSave({
    ...first,
    records: { ...fieldsOf(first.records), ...fieldsOf(more.records) },
    rounds: { ...fieldsOf(first.rounds), ...fieldsOf(more.rounds) },
    payments: [...itemsOf(first.payments), ...itemsOf(more.payments)],
  });
  const clock = readClock(more.clock);
  const known = readStamped(more.stamps);
  const stamps = stampedIn(game).map((name) => {
    const { value = '', stamp: last = 0 } = (known[name] as Stamped | undefined) ?? {};
    const stamp = value === summaryOf(game, name) ? last : last + UNSEEN_CHANGE_MS;
    clock.latest = Math.max(clock.latest, stamp);
    return [name, stamp] as const;
  });
  return { ...game, stamps: Object.fromEntries(stamps), clock, history };
}

/** The values of `keysOf`. `more` is what the second held. */
export function splitSave({ stamps, clock, history, ...game }: Save, more: object): unknown[] {
  const [records, laterRecords] = partByRelease(game.records);
  const [rounds, laterRounds] = partByRelease(game.rounds);
  const summed = stampedIn(game).map((name) => [name, { value: summaryOf(game, name), stamp: stamps[name] ?? 0 }]);
  return [
    { ...game, records, rounds, payments: game.payments.filter(({ accountId }) => accountId === undefined) },
    {
      ...more,
      version: VERSION,
      records: laterRecords,
      rounds: laterRounds,
      payments: game.payments.filter(({ accountId }) => accountId !== undefined),
      stamps: Object.fromEntries(summed) as object,
      clock,
    },
    history,
  ];
}
