import type { Square } from '../engine/notation.js';
import { helpRefusalOf, isHelpFree, priceOfHelp } from '../model/helps.js';
import type { Help, Pricing } from '../model/prices.js';
import { isSameTurn, type Round } from '../model/round.js';
import type { ComputerPlayer } from '../opponents/computer.js';
import type { Plugin } from '../plugins/plugin.js';
import type { Save } from '../storage/save.js';
import type { SaveEdit } from '../storage/save-file.js';
import type { Payments } from '../wallet/payments.js';
import {
  markHelped,
  placePiece,
  pluginWritesForResult,
  restartRound,
  showHint,
  storePluginEntries,
  takeBack,
  type RoundFactory,
} from './round-edits.js';
import type { ScreenStack } from './screen-stack.js';

export interface MatchOptions {
  stack: ScreenStack;
  computer: ComputerPlayer;
  payments: () => Payments | undefined;
  factory: RoundFactory;
  plugins: () => Plugin[];
}

type RoundEdit = (save: Save, round: Round) => void;

/** Play in the round on show. Each action is committed against the stored round, and does nothing if that has moved on. */
export class Match {
  /** The opponent failed to move, and waits to be asked again. */
  isStalled = false;

  readonly #options: MatchOptions;
  readonly #stack: ScreenStack;
  #turn?: Round | null;
  /** Aborts the searches of a position once it is no longer on show. */
  #thinking = new AbortController();
  readonly #underWay = new Map<Help, Promise<boolean>>();

  constructor(options: MatchOptions) {
    this.#options = options;
    this.#stack = options.stack;
  }

  /** Call it whenever the screen may have changed. It lets the opponent move. */
  followScreen(): void {
    const round = this.#stack.activeRound;
    if (round?.id === this.#turn?.id && round?.transcript === this.#turn?.transcript) return;
    this.#turn = round;
    this.#beginTurn();
  }

  askAgain(): boolean {
    const round = this.#stack.activeRound;
    if (!round || !this.isStalled) return false;
    this.#beginTurn();
    this.#stack.report({ type: 'askedAgain', round });
    return true;
  }

  async play(square: Square): Promise<boolean> {
    const round = this.#stack.activeRound;
    if (!round?.isPersonsTurn) return false;
    if (round.position.flips(square).length) return this.#place(round, square);
    this.#stack.report({ type: 'illegal', square, isTaken: round.position.at(square) !== null });
    return false;
  }

  /**
   * Gives a help at its price in `pricing`, which is the one that the player was shown. A second request for the same
   * help, while it is under way, buys nothing.
   */
  help(help: Help, pricing = this.#stack.rules.pricing()): Promise<boolean> {
    const running = this.#underWay.get(help);
    if (running) return help === 'hint' ? running : Promise.resolve(false);
    const started = this.#give(help, pricing).finally(() => {
      if (this.#underWay.get(help) === started) this.#underWay.delete(help);
    });
    this.#underWay.set(help, started);
    return started;
  }

  async #give(help: Help, pricing: Pricing): Promise<boolean> {
    const round = this.#stack.activeRound;
    if (!round) return false;
    const obstacle = helpRefusalOf(help, round);
    if (obstacle) {
      this.#stack.report({ type: 'unavailable', obstacle });
      return false;
    }
    const price = priceOfHelp(help, round, pricing);
    if (help === 'hint') return this.#giveHint(round, price);
    if (help === 'undo') return this.#buy(help, price, round, takeBack);
    return this.#buy(help, price, round, (save, old) => restartRound(save, old, this.#options.factory));
  }

  async #giveHint(round: Round, price: number): Promise<boolean> {
    if (round.hint) {
      this.#stack.report({ type: 'hint', round });
      return true;
    }
    const { signal } = this.#thinking;
    // The engine's hint comes at once, and a plugin's may take seconds.
    if (round.rules.pluginModes()[round.mode]) this.#stack.report({ type: 'hintAsked' });
    const square = await this.#options.computer.hint(round, signal);
    if (signal.aborted) return false;
    if (square instanceof Error) {
      this.#stack.report({ type: 'hintFailed', round, cause: square.message });
      return false;
    }
    const isGiven = await this.#buy('hint', price, round, (save, stored) => showHint(save, stored, square));
    // Another tab may have bought the same hint meanwhile.
    return isGiven || this.#stack.round?.hint === square;
  }

  async #buy(help: Help, price: number, seen: Round, give: RoundEdit): Promise<boolean> {
    const edit: SaveEdit = (save) => {
      const round = this.#stack.roundIn(save);
      if (!round || !isSameTurn(round, seen) || helpRefusalOf(help, round)) return false;
      if (isHelpFree(help, round) !== isHelpFree(help, seen)) return false;
      if (help === 'hint' && round.transcript !== seen.transcript) return false;
      give(save, round);
      if (!isHelpFree(help, round)) markHelped(save, round.mode, help);
      return true;
    };
    if (help === 'restart' && seen.result) return this.#stack.nextRound(edit, seen);
    if (!price) return this.#stack.commit(edit, undefined, seen.rules);
    return this.#options.payments()?.buy(help, price, edit) ?? false;
  }

  async #place(seen: Round, square: Square): Promise<boolean> {
    const { payments, plugins } = this.#options;
    const isPlaced = await this.#commitUnlessMoved(seen, (save, stored) => {
      const round = placePiece(save, stored, square);
      if (round.result && round.counts) storePluginEntries(save, pluginWritesForResult(plugins(), round.saved, save));
      if (round.prize) payments()?.owePrize(save, round);
    });
    if (!isPlaced) return false;
    const settled = payments()?.settle();
    if (this.#stack.round?.result) await settled;
    return true;
  }

  #commitUnlessMoved(seen: Round, change: RoundEdit): Promise<boolean> {
    const edit: SaveEdit = (save) => {
      const round = this.#stack.roundIn(save);
      if (round?.id !== seen.id || round.transcript !== seen.transcript) return false;
      change(save, round);
      return true;
    };
    return this.#stack.commit(edit, undefined, seen.rules);
  }

  #beginTurn(): void {
    this.#thinking.abort();
    this.#thinking = new AbortController();
    this.#underWay.delete('hint');
    this.isStalled = false;
    const round = this.#stack.activeRound;
    if (round && !round.result && !round.isPersonsTurn) void this.#reply(round, this.#thinking.signal);
  }

  async #reply(round: Round, signal: AbortSignal): Promise<void> {
    const square = await this.#options.computer.reply(round, signal);
    if (signal.aborted) return;
    if (square instanceof Error) {
      this.isStalled = true;
      this.#stack.report({ type: 'opponentFailed', round, cause: square.message });
    } else {
      await this.#place(round, square);
    }
  }
}
