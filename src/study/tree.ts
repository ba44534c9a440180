import type { Position } from '../engine/position.js';
import { playMoves, type PlayedMove } from '../engine/replay.js';
import type { Annotation, Game, MoveList } from '../files/game.js';
import type { Mark } from '../model/marks.js';

/** A position in a game's tree of moves, with the move that led to it. The root is the start. */
export interface MoveNode {
  position: Position;
  /** The number of placements from the root. */
  depth: number;
  /** Only the root has neither. */
  parent?: MoveNode;
  move?: PlayedMove;
  /** The first continues the line, and the others are its variations. */
  children: MoveNode[];
  comment?: string;
  marks?: Mark[];
  annotation?: Annotation;
}

function addLine(parent: MoveNode, line: MoveList): void {
  playMoves(parent.position, line.moves).forEach((move, index) => {
    const step = index + 1;
    // A comment before a variation's first move has no node of its own.
    const steps = index || !parent.children.length ? [step] : [0, step];
    const node: MoveNode = {
      position: move.after,
      depth: parent.depth + 1,
      parent,
      move,
      children: [],
      comment: steps.flatMap((each) => line.comments?.[each] ?? []).join(' ') || undefined,
      marks: steps.flatMap((each) => line.marks?.[each] ?? []),
      annotation: line.annotations?.[step],
    };
    parent.children.push(node);
    for (const variation of line.variations?.[step] ?? []) addLine(parent, variation);
    parent = node;
  });
}

/** The root of a game's tree. Throws a RangeError for an illegal move. */
export function buildMoveTree(game: Game): MoveNode {
  const root = { position: game.start, depth: 0, children: [], comment: game.comments?.[0], marks: game.marks?.[0] };
  addLine(root, game);
  return root;
}

/** A node, and then each first child to the end of its line. */
export const mainLineFrom = (node: MoveNode): MoveNode[] => [
  node,
  ...(node.children.length ? mainLineFrom(node.children[0]) : []),
];

/** The placements from the root to a node. */
export const movesFromRoot = ({ parent, move }: MoveNode): PlayedMove[] =>
  parent && move ? [...movesFromRoot(parent), move] : [];

/** The other moves that the tree has in place of a node's. */
export const alternativesTo = (node: MoveNode): MoveNode[] =>
  node.parent?.children.filter((each) => each !== node) ?? [];

/** A node and all that follow it, in the order of a printed game: each move, then its variations, then the next move. */
export function nodeAndDescendants(node: MoveNode): MoveNode[] {
  const [next, ...variations] = node.children;
  return node.children.length
    ? [node, next, ...variations.flatMap(nodeAndDescendants), ...nodeAndDescendants(next).slice(1)]
    : [node];
}

/** The move of the main line that a node's variation replaces, or undefined if the node is on the main line. */
export function replacedMove(node: MoveNode): MoveNode | undefined {
  const { parent } = node;
  return parent && (replacedMove(parent) ?? (parent.children[0] === node ? undefined : parent.children[0]));
}
