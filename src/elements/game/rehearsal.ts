import type { Edition } from '../../model/editions.js';
import { nextTask } from '../../runtime/slices.js';
import type { ReversiBoard } from '../board/reversi-board.js';

let rehearsal: Promise<void> | undefined;

async function rehearse(edition: Edition): Promise<void> {
  await nextTask();
  // A host that defines the tags itself may not have come to this one yet.
  const board: Partial<ReversiBoard> = document.createElement('reversi-board');
  Object.assign(board, { edition, interactive: true }).run?.('a1');
  await nextTask();
}

/**
 * Draws a board that is never shown, once for the page and in a task of its own. Its code, templates and styles are then
 * ready, which shortens the task that draws the first round.
 */
export const rehearseBoard = (edition: Edition): Promise<void> => (rehearsal ??= rehearse(edition));
