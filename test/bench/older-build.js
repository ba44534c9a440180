import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

/** The coach of the built checkout that `--older` names. */
export const importOlder = (folder) => import(pathToFileURL(join(resolve(folder), 'dist/reversi-coach.js')));
