// npm run portal: serves the example in demo/portal on loopback, on a free port.
import { once } from 'node:events';
import { installPackages } from './install.mjs';
import { run } from './run.mjs';

installPackages();
run('npm run --silent build -- --site');
// Imported only now, since they need the packages.
const { tsImport } = await import('tsx/esm/api');
const { portalFiles } = await import('./portal-files.mjs');
const { createPortal } = await tsImport('../demo/portal/server/server.ts', import.meta.url);

const server = createPortal(await portalFiles());
await once(server.listen(0, '127.0.0.1'), 'listening');
console.log(`\nThe portal is at http://127.0.0.1:${server.address().port}/ (Ctrl+C stops the server)`);
