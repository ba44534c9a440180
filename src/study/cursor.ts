import type { Square } from '../engine/notation.js';
import type { Position } from '../engine/position.js';
import { playMoves, type PlayedMove } from '../engine/replay.js';
import type { Game } from '../files/game.js';
import { buildMoveTree, mainLineFrom, movesFromRoot, type MoveNode } from './tree.js';

/**
 * A reader's place in a game's tree: a node, and after it any moves that the reader is trying.
 * It is immutable. Each method returns a new cursor, or this one if there is nowhere to go.
 */
export class MoveTreeCursor {
  private constructor(
    readonly root: MoveNode,
    readonly node: MoveNode,
    /** The reader's own moves from `node`, which are not in the tree. */
    readonly tried: readonly PlayedMove[] = [],
    /** How many of `tried` are on the board. */
    readonly triedCount = 0,
  ) {}

  /** A cursor at the start of a game. Throws a RangeError for an illegal move. */
  static open(game: Game): MoveTreeCursor {
    const root = buildMoveTree(game);
    return new MoveTreeCursor(root, root);
  }

  /** The moves of the game as it was played. */
  get mainLine(): PlayedMove[] {
    return mainLineFrom(this.root).flatMap(({ move }) => move ?? []);
  }

  /** How many placements lead to `node`. */
  get step(): number {
    return this.node.depth;
  }

  /** Every placement that leads to `position`. */
  get moves(): PlayedMove[] {
    return [...movesFromRoot(this.node), ...this.tried.slice(0, this.triedCount)];
  }

  get lastMove(): PlayedMove | undefined {
    return this.triedCount ? this.tried[this.triedCount - 1] : this.node.move;
  }

  get position(): Position {
    return this.lastMove?.after ?? this.root.position;
  }

  get isTrying(): boolean {
    return this.tried.length > 0;
  }

  goToNode(node: MoveNode): MoveTreeCursor {
    return node === this.node && !this.isTrying ? this : new MoveTreeCursor(this.root, node);
  }

  /** Goes to the main line after `step` placements, or to its nearest end. */
  goTo(step: number): MoveTreeCursor {
    const line = mainLineFrom(this.root);
    return this.goToNode(line[Math.min(Math.max(step, 0), line.length - 1)]);
  }

  stopTrying(): MoveTreeCursor {
    return this.goToNode(this.node);
  }

  /** Shows the first `count` of the tried moves, and keeps the others. */
  goToTried(count: number): MoveTreeCursor {
    const within = Math.min(Math.max(count, 0), this.tried.length);
    return within === this.triedCount ? this : new MoveTreeCursor(this.root, this.node, this.tried, within);
  }

  next(): MoveTreeCursor {
    return this.isTrying ? this.goToTried(this.triedCount + 1) : this.goToNode(this.node.children.at(0) ?? this.node);
  }

  /** One move back. Taking back the first tried move returns to the tree. */
  previous(): MoveTreeCursor {
    if (!this.isTrying) return this.goToNode(this.node.parent ?? this.node);
    return this.triedCount > 1 ? this.goToTried(this.triedCount - 1) : this.stopTrying();
  }

  /** Plays moves from `position`, in place of any tried after it. Throws a RangeError for an illegal one. */
  try(...moves: Square[]): MoveTreeCursor {
    const tried = [...this.tried.slice(0, this.triedCount), ...playMoves(this.position, moves)];
    return new MoveTreeCursor(this.root, this.node, tried, tried.length);
  }

  /** Like `try`, but it follows the tree if that has the move. */
  play(square: Square): MoveTreeCursor {
    const child = this.isTrying ? undefined : this.node.children.find(({ move }) => move?.square === square);
    return child ? this.goToNode(child) : this.try(square);
  }
}
