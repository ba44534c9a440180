// An author's solution to a puzzle, as a tree. The root's side to move is the reader's.
import type { Square } from '../engine/notation.js';
import { nodeAndDescendants, type MoveNode } from './tree.js';

export const isWrongTry = ({ annotation }: MoveNode): boolean => !!annotation?.includes('?');

/** The nodes that moves lead through from the root, as far as the tree has them. */
export function nodesAlong(root: MoveNode, moves: readonly { square: Square }[]): MoveNode[] {
  const child = root.children.find(({ move }) => move?.square === moves.at(0)?.square);
  return child ? [child, ...nodesAlong(child, moves.slice(1))] : [];
}

/** The reader's latest move and its replies, or all of a wrong try, or at first the root. None outside the tree. */
export function visibleNodes(root: MoveNode, moves: readonly { square: Square }[]): MoveNode[] {
  const nodes = nodesAlong(root, moves);
  if (nodes.length < moves.length) return [];
  const own = nodes.filter(({ move }) => move?.side === root.position.turn);
  const first = own.find(isWrongTry) ?? own.at(-1);
  return first ? nodes.slice(nodes.indexOf(first)) : [root];
}

export interface SolutionError {
  /** A variation that the puzzle would never play, or a turn of the reader's at which every move is a wrong try. */
  code: 'unused-variation' | 'no-right-move';
  square: Square;
}

export function findSolutionError(node: MoveNode, reader = node.position.turn): SolutionError | undefined {
  const { children } = node;
  const error = (code: SolutionError['code'], { move }: MoveNode): SolutionError => ({
    code,
    square: move?.square as Square,
  });
  const isReadersTurn = node.position.turn === reader;
  const isUnused = (child: MoveNode, index: number): boolean =>
    index > 0 && (!isReadersTurn || children.slice(0, index).some(({ move }) => move?.square === child.move?.square));
  const wrongTries = isReadersTurn ? children.filter(isWrongTry) : [];
  const unused =
    children.find(isUnused) ?? wrongTries.flatMap(nodeAndDescendants).find((each) => each.children[1])?.children[1];
  if (unused) return error('unused-variation', unused);
  if (children.length && wrongTries.length === children.length) return error('no-right-move', children[0]);
  const rest = children.filter((child) => !wrongTries.includes(child));
  return rest.map((child) => findSolutionError(child, reader)).find(Boolean);
}
