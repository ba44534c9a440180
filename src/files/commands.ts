// Marks, as commands in a comment: PGN's `[%csl Gb2]` and `[%cal Rc3a1]`, and our own, such as `[%label b2:X]`.
import type { Square } from '../engine/notation.js';
import type { Mark } from '../model/marks.js';

const SHAPES = ['label', 'reply', 'exposed', 'region'] as const;
const COMMANDS = new Map<string, Mark['shape']>([
  ['csl', 'ring'],
  ['cal', 'arrow'],
  ...SHAPES.map((shape) => [shape, shape] as const),
]);
const ITEM = /^([gryb]?)([a-h][1-8])(?:-?([a-h][1-8]))?(?::(.{1,3}))?$/iu;

/** Whether a text has one of these commands. */
export const hasPgnCommand = (text: string): boolean => [...COMMANDS.keys()].some((name) => text.includes(`[%${name}`));

function parseItem(shape: Mark['shape'], item: string): Mark | undefined {
  const [, letter = '', square = '', to = '', label = ''] = ITEM.exec(item) ?? [];
  const [hasEnd, hasLabel] = [shape === 'arrow', shape === 'label'];
  if (!square || hasEnd !== !!to || hasLabel !== !!label || square.toLowerCase() === to.toLowerCase()) return undefined;
  const colour = letter.toUpperCase().replace('G', '');
  return {
    shape,
    square: square.toLowerCase() as Square,
    ...(to && { to: to.toLowerCase() as Square }),
    ...(label && { label }),
    ...(colour && { colour: colour as Mark['colour'] }),
  };
}

/** The marks of one command, or undefined if it is mistyped. A command for other programs, such as a clock's, has none. */
export function parsePgnCommand(command: string): Mark[] | undefined {
  if (!command.endsWith(']')) return undefined;
  const [name, ...items] = command.slice(2, -1).match(/[^\s,]+/g) ?? [''];
  const shape = COMMANDS.get(name.toLowerCase());
  // A colour and a square after another name are a mistyped `csl` or `cal`.
  if (!shape) return /[GRYB][a-h][1-8]/.test(command) && name.length < 5 ? undefined : [];
  const marks = items.flatMap((item) => parseItem(shape, item) ?? []);
  return marks.length === items.length ? marks : undefined;
}

/** A command for each run of marks with the same shape. The teaching marks have none. */
export function formatPgnCommands(all: readonly Mark[]): string {
  const marks = all.filter(({ shape }) => [...COMMANDS.values()].includes(shape));
  const commands = marks.map(({ shape, square, to = '', label, colour }, index) => {
    const [name] = [...COMMANDS].find(([, each]) => each === shape) ?? [];
    const opening = marks[index - 1]?.shape === shape ? ',' : ` [%${name} `;
    const letter = colour ?? (name === shape ? '' : 'G');
    return `${opening}${letter}${square}${to}${label ? `:${label}` : ''}${marks[index + 1]?.shape === shape ? '' : ']'}`;
  });
  return commands.join('').trim();
}
