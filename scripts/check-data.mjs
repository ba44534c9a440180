// Holds the rules and the file reader against published data: `npm run check:data -- <folder>`.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { importBundled } from './build/bundle.mjs';

const PERFT_DEPTH = 9;

const folder = process.argv[2];
if (!folder || !['perft.tsv', 'games.tsv'].every((name) => existsSync(join(folder, name)))) {
  if (folder) console.error(`"${folder}" does not hold both files.`);
  console.error('Usage: npm run check:data -- <folder with perft.tsv and games.tsv>');
  process.exit(2);
}

const { GameFileError, parseGames, parseTranscript, Position } = await importBundled(
  'src/engine/position.ts',
  'src/engine/notation.ts',
  'src/files/index.ts',
);

function readRows(name) {
  const [, ...lines] = readFileSync(join(folder, name), 'utf8').trim().split(/\r?\n/);
  return lines.map((line) => line.split('\t'));
}

function check(passed, line) {
  console.log(`${passed ? 'ok    ' : 'FAILED'} ${line}`);
  if (!passed) process.exitCode = 1;
}

/** Counts the leaves at `depth`, where a pass costs `passCost` plies. A finished game stays one leaf. */
function perft(position, depth, passCost) {
  if (depth === 0 || !position.turn) return 1;
  const moves = position.legalMoves();
  if (depth === 1) return moves.length;
  return moves.reduce((leaves, move) => {
    const next = position.play(move);
    return leaves + perft(next, depth - 1 - (next.turn === position.turn ? passCost : 0), passCost);
  }, 0);
}

function faultIn([transcript, black, white]) {
  try {
    const end = parseTranscript(transcript).reduce((position, move) => position.play(move), Position.start);
    if (end.turn) return 'it is not over';
    const counts = Object.values(end.count()).join('-');
    return counts === `${black}-${white}` ? undefined : `it ends ${counts}, not ${black}-${white}`;
  } catch (error) {
    return error.message;
  }
}

const published = new Map(readRows('perft.tsv').map(([depth, ...leaves]) => [Number(depth), leaves.join(' and ')]));
for (let depth = 1; depth <= PERFT_DEPTH; depth++) {
  const leaves = [1, 0].map((passCost) => perft(Position.start, depth, passCost)).join(' and ');
  check(leaves === published.get(depth), `perft ${depth}: ${leaves} (published: ${published.get(depth) ?? 'none'})`);
}

const faults = readRows('games.tsv').map(faultIn);
for (const [index, fault] of faults.entries()) if (fault) check(false, `game ${index + 1}: ${fault}`);
const agreed = faults.filter((fault) => !fault).length;
check(agreed > 0 && agreed === faults.length, `${agreed} of ${faults.length} games replay to their recorded counts`);

/** A file's games as the columns of expected.tsv give them, with `|` between games. */
function readingOf(path) {
  try {
    const games = parseGames(readFileSync(path));
    const starts = games.map(({ start }) => (`${start}` === `${Position.start}` ? 'standard' : `${start}`));
    const counts = games.map(({ start, moves }) =>
      moves.reduce((position, move) => position.play(move), start).count(),
    );
    return {
      start: [...new Set(starts)].join('|'),
      moves: games.map(({ moves }) => moves.join('')).join('|'),
      black: counts.map(({ black }) => black).join('|'),
      white: counts.map(({ white }) => white).join('|'),
    };
  } catch (error) {
    if (!(error instanceof GameFileError)) throw error;
    return { start: 'refused', reason: error.message };
  }
}

function checkFiles(subfolder) {
  const table = join(subfolder, 'expected.tsv');
  const header = readFileSync(join(folder, table), 'utf8').split(/\r?\n/, 1)[0].split('\t');
  const columns = ['start', 'moves', 'black', 'white'].filter((column) => header.includes(column));
  const expected = new Map(
    readRows(table).map((row) => [row[0], columns.map((column) => row[header.indexOf(column)])]),
  );
  const names = new Set([...expected.keys(), ...readdirSync(join(folder, subfolder))]);
  names.delete('expected.tsv');
  let right = 0;
  for (const name of names) {
    const reading = readingOf(join(folder, subfolder, name));
    const [read, wanted] = [columns.map((column) => reading[column]), expected.get(name) ?? ['no row']].map((cells) =>
      cells.join(' ').trim(),
    );
    if (read === wanted) right++;
    else check(false, `${name}: ${reading.reason ?? read} (expected: ${wanted})`);
  }
  check(
    right > 0 && right === names.size,
    `${right} of ${names.size} game files in ${subfolder}/ are read as expected`,
  );
}

for (const subfolder of ['records', 'forms']) {
  if (existsSync(join(folder, subfolder))) checkFiles(subfolder);
  else console.log(`skipped game files: the folder has no ${subfolder}/`);
}
