import type { Square } from '../../engine/notation.js';
import { playMoves } from '../../engine/replay.js';
import type { Game, MoveList } from '../../files/game.js';
import { MoveTreeCursor } from '../../study/cursor.js';
import {
  alternativesTo,
  mainLineFrom,
  movesFromRoot,
  nodeAndDescendants,
  replacedMove,
  type MoveNode,
} from '../../study/tree.js';

/** Past this many added moves, the oldest variation loses its last one, so that a long visit does not grow without end. */
export const MAX_ADDED_MOVES = 400;

const squaresTo = (node: MoveNode): Square[] => movesFromRoot(node).map(({ square }) => square);

/** The line that follows `before`, beginning with `first`. The reverse of `buildMoveTree`. */
function writeLine(before: Partial<MoveNode>, first?: MoveNode): MoveList {
  const line: MoveList = { moves: [] };
  [before, ...(first ? mainLineFrom(first) : [])].forEach((node, step) => {
    if (node.move) line.moves.push(node.move.square);
    if (node.comment) (line.comments ??= {})[step] = node.comment;
    if (node.marks?.length) (line.marks ??= {})[step] = node.marks;
    if (node.annotation) (line.annotations ??= {})[step] = node.annotation;
    const others = node.parent?.children[0] === node ? alternativesTo(node as MoveNode) : [];
    if (others.length) (line.variations ??= {})[step] = others.map((other) => writeLine({}, other));
  });
  return line;
}

/** A game whose tree keeps each move that is played in it, and the place in that tree that is on show. */
export class VariationExplorer {
  cursor: MoveTreeCursor;

  readonly #opened: Game;
  /** Until the tree changes. */
  #written?: Game;
  /** The oldest first. */
  readonly #added = new Set<MoveNode>();

  /** Opens at the end of the main line. Throws a RangeError for an illegal move. */
  constructor(game: Game) {
    this.#opened = game;
    this.cursor = MoveTreeCursor.open(game).goTo(Infinity);
  }

  /** With every line that was tried. */
  get game(): Game {
    const { root } = this.cursor;
    return (this.#written ??= { ...this.#opened, ...writeLine(root, root.children.at(0)) });
  }

  /** The moves from the start to the position on show. */
  get path(): Square[] {
    return squaresTo(this.cursor.node);
  }

  /** Follows the tree if it has the move, and otherwise adds it. Throws a RangeError for an illegal one. */
  play(square: Square): void {
    this.cursor = this.cursor.goToNode(this.#childOf(this.cursor.node, square));
    this.#trim();
  }

  /** Plays from the start, as far as the moves are legal. */
  follow(moves: readonly unknown[]): void {
    this.cursor = this.cursor.goTo(0);
    for (const move of moves) {
      if (!this.cursor.position.legalMoves().includes(move as Square)) return;
      this.play(move as Square);
    }
  }

  /** Takes over the variations of another copy of this game. Any other game is ignored. */
  merge(other: Game): void {
    const { start, moves } = this.#opened;
    if (String(other.start) !== String(start) || other.moves.join() !== moves.join()) return;
    const ends = nodeAndDescendants(MoveTreeCursor.open(other).root).filter(({ children }) => !children.length);
    for (const end of ends) squaresTo(end).reduce((node, square) => this.#childOf(node, square), this.cursor.root);
  }

  #childOf(parent: MoveNode, square: Square): MoveNode {
    const known = parent.children.find(({ move }) => move?.square === square);
    if (known) return known;
    const [move] = playMoves(parent.position, [square]);
    const child = { position: move.after, depth: parent.depth + 1, parent, move, children: [] };
    parent.children.push(child);
    this.#added.add(child);
    this.#written = undefined;
    return child;
  }

  #trim(): void {
    if (this.#added.size <= MAX_ADDED_MOVES) return;
    const oldest = [...this.#added].find(
      (node) => !node.children.length && node !== this.cursor.node && replacedMove(node),
    );
    if (!oldest?.parent) return;
    oldest.parent.children = alternativesTo(oldest);
    this.#added.delete(oldest);
    this.#written = undefined;
  }
}
