import type { Side } from '../../engine/notation.js';
import type { Game } from '../../files/game.js';
import { FILE_ERROR_TEXTS } from '../../i18n/en/file-errors.js';
import { REPLAY_TEXTS } from '../../i18n/en/replay.js';
import type { Translate } from '../../i18n/text.js';
import type { Edition } from '../../model/editions.js';
import type { Cursor } from '../../study/cursor.js';
import { passWords, resultOf } from '../article/words.js';
import { placementReport } from '../board/reports.js';
import { sideName } from '../board/speech.js';
import type { GameContext } from '../board/state.js';
import { ENGLISH as BOARD_ENGLISH } from '../board/texts.js';
import { sentences } from '../shared/sentences.js';

export const ENGLISH = { ...BOARD_ENGLISH, ...FILE_ERROR_TEXTS, ...REPLAY_TEXTS };

/** What a replay writes and says about a game. */
export class ReplayWords {
  readonly names: Record<Side, string>;

  constructor(
    readonly text: Translate<typeof ENGLISH>,
    readonly edition: Edition,
    readonly game: Game,
  ) {
    const name = (side: Side): string => game[side] || sideName(text, edition, side);
    this.names = { black: name('black'), white: name('white') };
  }

  get context(): GameContext {
    return { names: this.names };
  }

  comment(step: number): string | undefined {
    return this.game.comments?.[step];
  }

  turn({ position: { turn } }: Cursor): string {
    return turn ? this.text('replayToMove', { name: this.names[turn] }) : this.text('replayOver');
  }

  /** How the game on the board has ended, if it has. */
  result({ position }: Cursor): string | undefined {
    if (position.turn) return undefined;
    const { winner, ...score } = resultOf(position.count());
    return winner ? this.text('replayWon', { name: this.names[winner], ...score }) : this.text('replayDrawn', score);
  }

  pass({ lastMove }: Cursor): string | undefined {
    return passWords(this.text, this, lastMove);
  }

  /** What is spoken for a step. */
  spoken(from: Cursor, to: Cursor): string {
    const { text, names } = this;
    const { lastMove, position, isTrying, step } = to;
    const place = lastMove ? text('replayMove', { number: step }) : text('replayStart');
    return sentences(
      from.isTrying && !isTrying && text('replayReturned'),
      isTrying ? text('replayYourLine') : place,
      lastMove && placementReport(text, this, lastMove),
      this.pass(to),
      position.turn && text('sideTurn', { side: names[position.turn] }),
      !isTrying && this.comment(step),
      this.result(to),
    );
  }
}
