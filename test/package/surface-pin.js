// npm run pin, after the build: accepts the public surface as it now is. Read the diff, for a removed line breaks hosts.
import { writeFile } from 'node:fs/promises';
import { format, resolveConfig } from 'prettier';
import { PIN, surface } from './surface.js';

await writeFile(PIN, await format(JSON.stringify(surface, null, 2), { ...(await resolveConfig(PIN)), filepath: PIN }));
console.log('Wrote test/package/surface.json');
