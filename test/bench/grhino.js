import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';

/** Where GRhino's text interface is installed (Debian's `grhino`), if it is. */
export const GRHINO = [...process.env.PATH.split(delimiter), '/usr/games']
  .map((folder) => join(folder, 'gtp-rhino'))
  .find((path) => existsSync(path));

/** Starts GRhino as a player: no opening book, `depth` in the mid-game, and exact from eight empty squares. */
export function startGrhino(depth) {
  const child = spawn(GRHINO, `-b 0 -m ${depth} -e 8 -w 8`.split(' '), { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();

  async function ask(command) {
    child.stdin.write(`${command}\n`);
    for (;;) {
      const { value, done } = await lines.next();
      if (done || value.startsWith('?')) throw new Error(`GRhino failed on "${command}": ${value ?? 'it has quit'}`);
      if (value.startsWith('=')) return value.slice(1).trim().toLowerCase();
    }
  }

  return {
    async play(position) {
      await ask(`grhino-setup_board ${position}`);
      return ask(`genmove ${position.turn}`);
    },
    stop: () => child.kill(),
  };
}
