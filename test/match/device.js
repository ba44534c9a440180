// A browser without a DOM: one store, one calendar, and any number of tabs, each holding a session.
import { setImmediate } from 'node:timers/promises';
import { COACH_MODE_TABLE } from '../../src/coach/plugin.ts';
import { Position } from '../../src/engine/position.ts';
import { replayTranscript } from '../../src/engine/replay.ts';
import { Session } from '../../src/match/session.ts';
import { EDITIONS } from '../../src/model/editions.ts';
import { readRecords } from '../../src/model/records.ts';
import { ComputerPlayer } from '../../src/opponents/computer.ts';
import { migrateDatabase } from '../../src/storage/migration.ts';
import { recordsOf } from '../../src/storage/queries.ts';
import { latestRound } from '../../src/storage/rounds.ts';
import { readHistory, readSave } from '../../src/storage/save.ts';
import { MemoryStore } from '../../src/storage/store.ts';
import { PaymentOwners } from '../../src/wallet/owners.ts';
import { storedWallet } from '../../src/wallet/stored-wallet.ts';

/** Ends 32-32, on white's move. */
export const DRAW =
  'd3c3c4e3b2c5f4g3e6d6g4h4e2d2h2a1c6e7f2b4d7c7b7f1e8f5b8e1a3d8c1a7g2d1b3b5h3b1f3h1c2f8a8h5a4g6a2b6h7a5c8g1a6f6f7g8h8h6g5g7';

/** A transcript's first moves or, counting back, all but its last. */
export const upTo = (transcript, moves) => transcript.slice(0, 2 * moves);

/** Resolves once nothing is left to happen but what waits on the test. */
export const quiet = () => setImmediate();

export const savedRound = (transcript, human = 'black', id = 'saved') => ({ id, seed: 1, human, transcript });

/** Whole records, with these counts. */
export const recordsWith = (counts = {}) => readRecords((mode, column) => counts[mode]?.[column], ['rival']);

let devices = 0;

export class Device {
  store = new MemoryStore();
  date = new Date(2026, 5, 15, 12);
  /** The computer follows this transcript while it can, and otherwise plays its first legal move. */
  script = '';

  /** `save` is in format version 1, which is shorter to write: `rounds` maps a mode to a `savedRound`. */
  constructor({ coins = 100, script = '', entries, ...save } = {}) {
    this.script = script;
    const stored = {
      wallet: { balance: coins, giftDate: '2026-06-15' },
      'game:test': save,
      'history:test': { device: `device ${devices++}`, entries },
    };
    void this.store.update([], () => migrateDatabase(new Map(Object.entries(stored))));
    this.write('game:test', { ...this.read('game:test'), device: stored['history:test'].device });
  }

  write(key, value) {
    void this.store.update([], () => ({ [key]: value }));
  }

  read(key) {
    let value;
    void this.store.update([key], (values) => void ([value] = values));
    return value;
  }

  get coins() {
    return this.read('wallet').balance;
  }

  get save() {
    return readSave(this.read('game:test'), readHistory(this.read('history:test')));
  }

  get records() {
    return recordsOf(this.save, ['rival']);
  }

  latest(mode) {
    return latestRound(this.save.rounds, mode);
  }

  answer({ position }) {
    const step = replayTranscript(this.script).find(({ before }) => String(before) === position);
    return step?.square ?? Position.parse(position).legalMoves()[0];
  }

  async open(mode, options) {
    const tab = new Tab(this, options);
    await tab.session.load(mode);
    await tab.session.refresh();
    await quiet();
    return tab;
  }
}

export class Tab {
  events = [];
  questions = [];
  /** The host's prices and prizes. */
  pricing = {};
  /** While true, the computer's answers wait for `release`. */
  isHeld;
  owners = new PaymentOwners();
  #held = [];
  #timers = new Set();

  constructor(
    device,
    { edition = 'nook', isHeld = false, store = device.store, wallet, seed, plugin, player, practice, ...rest } = {},
  ) {
    this.isHeld = isHeld;
    // Deaf to the signal, as an answer already on its way is.
    const findMove = (question) =>
      new Promise((resolve) => {
        this.questions.push(question);
        const answer = () => resolve(device.answer(question));
        if (this.isHeld) this.#held.push(answer);
        else answer();
      });
    const withPlayer = ([mode, rules]) => [
      mode,
      { ...rules, player: player ?? { move: findMove, adviser: { move: findMove } } },
    ];
    const modes = Object.fromEntries(Object.entries(COACH_MODE_TABLE).map(withPlayer));
    const pluginModes = () => modes;
    this.session = new Session({
      plugins: () => [{ modes, ...plugin }],
      offered: {
        hasMode: (mode) => typeof mode === 'string' && mode !== 'unknown',
        hasScreen: (name) => name !== 'unknown',
      },
      rules: { edition: EDITIONS[edition], practice, pricing: () => this.pricing, pluginModes },
      store,
      storageKey: 'test',
      owners: this.owners,
      computer: new ComputerPlayer({ search: { findMove }, pluginModes, replyDelay: () => 0, wait: this.wait }),
      wait: this.wait,
      seed: () => seed,
      onChange: (events) => this.onChange(events),
      ...rest,
    });
    this.match = this.session.match;
    if (wallet) this.owners.addWallet('test', wallet);
    this.session.useWallet(wallet ?? storedWallet(store, () => device.date), Boolean(wallet));
    this.session.connect();
  }

  /** No time passes but by `timeOut`. */
  wait = (ms, signal) =>
    new Promise((resolve) => {
      if (!ms) return resolve();
      this.#timers.add(resolve);
      signal.addEventListener('abort', () => this.#timers.delete(resolve));
    });

  onChange(events) {
    this.events.push(...events);
  }

  get timers() {
    return this.#timers.size;
  }

  get round() {
    return this.session.stack.round;
  }

  get screen() {
    return this.session.stack.top.name;
  }

  get transcript() {
    return this.round.transcript;
  }

  told(type) {
    return this.events.filter((events) => events.type === type);
  }

  async timeOut() {
    await quiet();
    for (const fire of [...this.#timers]) fire();
    await quiet();
  }

  async release() {
    this.isHeld = false;
    for (const answer of this.#held.splice(0)) answer();
    await quiet();
  }

  /** Calls a method of the match, the navigation or the session, and lets all that follows from it happen. */
  async do(method, ...args) {
    const { session } = this;
    const owner = [session.match, session.navigation, session].find((each) => method in each);
    const doing = owner[method](...args);
    const outcome = await (owner === session.navigation ? session.arrive(doing) : doing);
    await quiet();
    return outcome;
  }

  /** Plays the person's part of a transcript, from wherever the round stands. */
  async follow(transcript) {
    while (this.transcript.length < transcript.length) {
      const square = transcript.slice(this.transcript.length).slice(0, 2);
      if (!(await this.do('play', square))) throw new Error(`${square} was not played after ${this.transcript}`);
    }
  }
}

/** A tab showing a saved round of one mode. `options` may hold `coins`, `script`, `human` and those of `Tab`. */
export async function resume(mode, transcript, { coins, script, human = 'black', ...options } = {}) {
  const rounds = { [mode]: savedRound(transcript, mode === 'two-players' ? null : human) };
  const device = new Device({ coins, script, rounds, computerOpens: human === 'white' && transcript.length <= 2 });
  return { device, tab: await device.open(mode, options) };
}
