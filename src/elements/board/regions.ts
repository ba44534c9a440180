import type { Square } from '../../engine/notation.js';
import type { Mark } from '../../model/marks.js';

/** A square's column and row, from 0. */
export const coordinatesOf = (square: Square): [x: number, y: number] => [square.charCodeAt(0) - 97, +square[1] - 1];

function touches(one: Square, other: Square): boolean {
  const [[x, y], [otherX, otherY]] = [coordinatesOf(one), coordinatesOf(other)];
  return Math.abs(x - otherX) <= 1 && Math.abs(y - otherY) <= 1;
}

/** The squares marked `region`, in groups that touch. */
export function groupMarkedRegions(marks: readonly Mark[]): Square[][] {
  let regions: Square[][] = [];
  for (const square of new Set(marks.flatMap((mark) => (mark.shape === 'region' ? mark.square : [])))) {
    const joined = regions.filter((region) => region.some((each) => touches(each, square)));
    regions = [...regions.filter((region) => !joined.includes(region)), [...joined.flat(), square]];
  }
  return regions;
}

/** The outline is this far inside the region's edge, and its corners have twice this radius. A square is 100 wide. */
const INSET = 7;

/** An SVG path around a region, and the middle of its label. */
export function regionOutline(region: readonly Square[]): { path: string; label: number[] } {
  const cells = region.map(coordinatesOf);
  const has = (x: number, y: number): boolean => cells.some((cell) => cell[0] === x && cell[1] === y);
  const walked = new Set<string>();
  let path = '';
  for (const cell of cells) {
    // Every loop of the outline has a top edge. Walk it clockwise, with the region on the right.
    let [x, y, dx, dy] = [...cell, 1, 0];
    let loop = '';
    while (!has(x + dy, y - dx) && !walked.has([x, y, dx, dy].join())) {
      walked.add([x, y, dx, dy].join());
      const corner = [100 * x + 50 * (1 + dx + dy), 100 * y + 50 * (1 + dy - dx)];
      const [fromX, fromY] = [dx, dy];
      if (!has(x + dx, y + dy)) [dx, dy] = [0 - dy, dx];
      else if (has(x + dx + dy, y + dy - dx)) [x, y, dx, dy] = [x + dx + dy, y + dy - dx, dy, 0 - dx];
      else [x, y] = [x + dx, y + dy];
      if (dx === fromX) continue;
      const [cornerX, cornerY] = [corner[0] - INSET * (fromY + dy), corner[1] + INSET * (fromX + dx)];
      const along = (stepX: number, stepY: number): string =>
        `${cornerX + 2 * INSET * stepX} ${cornerY + 2 * INSET * stepY}`;
      loop += `${loop ? 'L' : 'M'}${along(-fromX, -fromY)}Q${along(0, 0)} ${along(dx, dy)}`;
    }
    if (loop) path += `${loop}z`;
  }
  const middle = [0, 1].map((axis) => cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length);
  const distance = ([x, y]: number[]): number => Math.hypot(x - middle[0], y - middle[1]);
  const isRectangle = path.split('Q').length === 5;
  const label = isRectangle ? middle : [...cells].sort((one, other) => distance(one) - distance(other))[0];
  return { path, label: label.map((value) => 100 * value + 50) };
}
