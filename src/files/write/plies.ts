// A game as the writers need it: with its passes, and with each comment's marks written into it.
import { otherSide, type Side } from '../../engine/notation.js';
import type { Position } from '../../engine/position.js';
import type { Mark } from '../../model/marks.js';
import { formatPgnCommands } from '../commands.js';
import type { Annotation, MoveList } from '../game.js';
import { cleanText } from '../source.js';

export interface PlyNotes {
  comment: string;
  marks: Mark[];
}

/** A move, or a pass, which has no square. */
export interface Ply extends PlyNotes {
  side: Side;
  square?: string;
  annotation?: Annotation;
  variations: PlyList[];
}

/** The notes are those before the first move. */
export interface PlyList extends PlyNotes {
  plies: Ply[];
  end: Position;
}

export const detailText = (value = ''): string => cleanText(value).slice(0, 200);

function notesAt(list: MoveList, step: number): PlyNotes {
  const marks = list.marks?.[step] ?? [];
  // "[%" in the words would be read back as a command.
  const words = cleanText(list.comments?.[step] ?? '').replaceAll('[%', '[ %');
  return { marks, comment: `${formatPgnCommands(marks)} ${words}`.trim() };
}

/** Throws a RangeError for an illegal move. */
export function pliesOf(start: Position, list: MoveList): PlyList {
  const plies: Ply[] = [];
  let end = start;
  list.moves.forEach((square, index) => {
    const [step, side] = [index + 1, end.turn ?? 'black'];
    if (plies.at(-1)?.side === side) plies.push({ side: otherSide(side), comment: '', marks: [], variations: [] });
    const variations = (list.variations?.[step] ?? []).filter(({ moves }) => moves.length);
    const annotation = list.annotations?.[step];
    plies.push({
      side,
      square,
      annotation,
      variations: variations.map((each) => pliesOf(end, each)),
      ...notesAt(list, step),
    });
    end = end.play(square);
  });
  return { plies, end, ...notesAt(list, 0) };
}
