import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The positions of an OBF file in the data folder, each with its moves' exact scores, best first. */
export function readScoredMoves(data, file) {
  const lines = readFileSync(join(data, file), 'utf8').trim().split('\n');
  return lines.map((line) => {
    const scores = new Map([...line.matchAll(/(\w\d):([+-]\d+)/g)].map(([, move, n]) => [move.toLowerCase(), +n]));
    const empties = line.slice(0, 64).split('-').length - 1;
    return { position: line.slice(0, 66), empties, scores, best: Math.max(...scores.values()) };
  });
}
