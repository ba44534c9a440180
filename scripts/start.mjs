import { join } from 'node:path';
import { installPackages } from './install.mjs';
import { ROOT, run } from './run.mjs';

const site = join(ROOT, 'dist', 'site');
const port = process.env.PORT || '8000';

try {
  if (!/^\d+$/.test(port) || Number(port) > 65535) throw new Error(`PORT is "${port}". It must be from 0 to 65535.`);
  installPackages();
  run('npm run --silent build -- --site');
  // Imported only now, since it needs the packages.
  const { serve } = await import('./serve.mjs');
  const { url } = await serve(site, { port: Number(port) }).catch(() => {
    console.log(`Port ${port} is not free, so another is used.`);
    return serve(site);
  });
  console.log(`\nPlay at ${url} (Ctrl+C stops the server)`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
