import type { Count, Side, Square } from '../../../engine/notation.js';
import type { GameEvent } from '../../../match/game-events.js';
import type { Screen, ScreenState } from '../../../model/screens.js';
import type { Result } from '../../../model/round.js';
import type { Mode } from '../../../model/modes.js';
import { emit, reportError, type ErrorDetail } from '../../shared/events.js';

/** The `detail` of each event that `<reversi-game>` fires. */
export interface GameEventDetails {
  'reversi-screen': { screen: Screen };
  'reversi-navigate': { screens: ScreenState[] };
  'reversi-start': {
    roundId: string;
    mode: Mode;
    human: Side | null;
    resumed: boolean;
    restarted?: boolean;
    practice?: boolean;
    roundSeed?: number;
  };
  'reversi-move': { side: Side; square: Square; flipped: Square[]; by: 'human' | 'computer'; roundId?: string };
  'reversi-pass': { side: Side };
  'reversi-end': {
    roundId: string;
    mode: Mode;
    human: Side | null;
    result: Result;
    count: Count;
    prize: number;
    practice: boolean;
    transcript: string;
    roundSeed?: number;
  };
  'reversi-hint': { roundId: string; square: Square };
  'reversi-undo': { roundId: string; transcript: string; retracted: boolean };
  'reversi-review': { transcript: string | null; human: Side | null };
  'reversi-progress': { kind: 'lesson' | 'practice' | 'puzzle'; id: string; mistakes: number; shown: boolean };
  'reversi-save': { storageKey: string };
  'reversi-import': { storageKey: string; rounds: number };
  'reversi-home': null;
  'reversi-error': ErrorDetail;
}

/** Fires the event, if any, that a host is promised for this game event. */
export function fireHostEvent(game: Element & { screens: ScreenState[] }, event: GameEvent): void {
  const fire = <Type extends keyof GameEventDetails>(type: Type, detail: GameEventDetails[Type]): void =>
    void emit(game, type, detail);

  if (event.type === 'screen') fire('reversi-screen', { screen: event.screen });
  if (event.type === 'navigate') fire('reversi-navigate', { screens: game.screens });
  if (event.type === 'storageFailed')
    reportError(game, 'storage-failed', 'Nothing can be saved. Play goes on in memory.');
  if (event.type === 'walletFailed')
    reportError(game, 'wallet-failed', 'The wallet threw, was too slow, or answered with the wrong type.');
  if (!('round' in event)) return;

  const { id: roundId, seed: roundSeed, hint, mode, human, result, position, prize, rules, transcript } = event.round;
  const practice = rules.practice !== undefined;
  if (event.type === 'start') {
    const { resumed, restarted } = event;
    fire('reversi-start', { roundId, mode, human, resumed, restarted, practice, roundSeed });
  }
  if (event.type === 'hint' && hint) fire('reversi-hint', { roundId, square: hint });
  if ('cause' in event) reportError(game, 'opponent-failed', `No move was found. ${event.cause}`);
  if (event.type === 'pass') fire('reversi-pass', { side: event.side });
  if (event.type === 'undo')
    fire('reversi-undo', { roundId, transcript: event.transcript, retracted: event.retracted });
  if (event.type === 'move') {
    const { side, square, flipped } = event.step;
    fire('reversi-move', { side, square, flipped: [...flipped], by: event.isPersons ? 'human' : 'computer', roundId });
  }
  if (event.type === 'end' && result) {
    const count = position.count();
    fire('reversi-end', { roundId, mode, human, result, count, prize, practice, transcript, roundSeed });
  }
}
