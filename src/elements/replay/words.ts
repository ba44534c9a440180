import type { Side } from '../../engine/notation.js';
import { parseResultScore } from '../../files/details.js';
import type { Game } from '../../files/game.js';
import { FILE_ERROR_TEXTS } from '../../i18n/en/file-errors.js';
import { REPLAY_TEXTS } from '../../i18n/en/replay.js';
import type { Translate } from '../../i18n/text.js';
import type { Edition } from '../../model/editions.js';
import type { MoveTreeCursor } from '../../study/cursor.js';
import { alternativesTo, replacedMove, type MoveNode } from '../../study/tree.js';
import { describeFinalCount, describePass } from '../article/words.js';
import { describeMarks } from '../board/mark-words.js';
import { describePlacement } from '../board/reports.js';
import { sideName } from '../board/speech.js';
import type { GameContext } from '../board/state.js';
import { ENGLISH as BOARD_ENGLISH, formatList } from '../board/texts.js';
import { joinSentences } from '../shared/sentences.js';

export const ENGLISH = { ...BOARD_ENGLISH, ...FILE_ERROR_TEXTS, ...REPLAY_TEXTS };

const ANNOTATION_TEXTS = {
  '!': 'replayGood',
  '!!': 'replayBrilliant',
  '?': 'replayMistake',
  '??': 'replayBlunder',
  '!?': 'replayInteresting',
  '?!': 'replayDubious',
} as const;

/** "g2?" */
export const annotatedMoveName = ({ move, annotation }: MoveNode): string => `${move?.square}${annotation ?? ''}`;

/** What a replay writes and says about a game. */
export class ReplayDescriber {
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

  /** "23. g2?", after "Variation:" if it is in one. */
  title(node: MoveNode): string {
    return joinSentences(
      replacedMove(node) && this.text('replayVariation'),
      node.move && `${node.depth}. ${annotatedMoveName(node)}`,
    );
  }

  /** A move's name in the list, where that says more than its text. */
  listLabel({ depth, move, annotation, comment }: MoveNode): string | undefined {
    const plain = `${depth} ${move?.square}`;
    const name = annotation ? `${plain}, ${this.text(ANNOTATION_TEXTS[annotation])}` : plain;
    if (comment) return this.text('replayCommented', { move: name });
    return annotation && name;
  }

  turn({ position: { turn } }: MoveTreeCursor): string {
    return turn ? this.text('replayToMove', { name: this.names[turn] }) : this.text('replayOver');
  }

  /** The file's result at the end of the main line, or else the board's if the game is over there. */
  result(cursor: MoveTreeCursor): string | undefined {
    const { text, names } = this;
    const given = cursor.goTo(Infinity) === cursor ? this.game.result : undefined;
    if (!given && cursor.position.turn) return undefined;
    const score = given ? parseResultScore(given) : Object.values(cursor.position.count());
    if (!score) return given;
    const { winner, ...figures } = describeFinalCount({ black: score[0], white: score[1] });
    if (given && figures.first <= 1) return winner ? text('replayWinner', { name: names[winner] }) : text('replayDraw');
    return winner ? text('replayWon', { name: names[winner], ...figures }) : text('replayDrawn', figures);
  }

  pass({ lastMove }: MoveTreeCursor): string | undefined {
    return describePass(this.text, this, lastMove);
  }

  /** What is spoken for a step. */
  spoken(from: MoveTreeCursor, to: MoveTreeCursor): string {
    const { text, names } = this;
    const { lastMove, position, isTrying, step, node } = to;
    const isInVariation = !!replacedMove(node);
    const hasReturned = (from.isTrying || !!replacedMove(from.node)) && !isTrying && !isInVariation;
    const place = lastMove ? text('replayMove', { number: step }) : text('replayStart');
    return joinSentences(
      hasReturned && text('replayReturned'),
      isTrying ? text('replayYourLine') : joinSentences(isInVariation && text('replayVariation'), place),
      lastMove && describePlacement(text, this, lastMove),
      this.pass(to),
      position.turn && text('sideTurn', { side: names[position.turn] }),
      !isTrying && this.#notes(node),
      this.result(to),
    );
  }

  /** What the author has added to a move. */
  #notes(node: MoveNode): string {
    const { text } = this;
    const others = node === node.parent?.children[0] ? alternativesTo(node).map(({ move }) => move?.square ?? '') : [];
    return joinSentences(
      node.annotation && `${text(ANNOTATION_TEXTS[node.annotation])}.`,
      node.comment,
      describeMarks(text, node.marks),
      others.length && text('replayAlternatives', { squares: formatList(text, others) }),
      !node.children.length && replacedMove(node) && text('replayVariationEnd'),
    );
  }
}
