// npm run docs, after the build.
import { writeFile } from 'node:fs/promises';
import { FILE, reference } from './reference.mjs';

await writeFile(FILE, await reference());
console.log('Wrote docs/reference.md');
