// How quickly an archive of games opens.
import assert from 'node:assert/strict';
import { importBundled } from '../../scripts/build/bundle.mjs';
import { cpuMs } from './measure.js';

const { formatGame, parseGames, pick, Position, seededDice } = await importBundled(
  'src/files/index.ts',
  'src/engine/position.ts',
  'src/engine/random.ts',
);

const GAMES = 10_000;

function randomGame(roll) {
  const moves = [];
  for (let position = Position.start; position.turn; position = position.play(moves.at(-1))) {
    moves.push(pick(position.legalMoves(), roll));
  }
  return { start: Position.start, moves };
}

export default function files({ report }) {
  const roll = seededDice(1);
  const games = Array.from({ length: GAMES }, () => randomGame(roll));
  for (const format of ['transcript', 'pgn', 'ggf']) {
    const text = games.map((game) => formatGame(game, format)).join('\n');
    const ms = cpuMs(() => assert.equal(parseGames(text).length, GAMES));
    report(`Reading ${GAMES} games as ${format} (${(text.length / 1e6).toFixed(1)} MB)`, ms / 1000, { unit: ' s' });
  }
}
