// npm test [-- files or folders]. With none, it runs every step of `test:all` in package.json.
import { installPackages } from './install.mjs';
import { run } from './run.mjs';
import { kindOf, testFiles } from './test/files.mjs';

const WIREIT = { WIREIT_LOGGER: 'simple', WIREIT_FAILURES: 'continue', WIREIT_PARALLEL: 'infinity' };

/** Runs a script of package.json. A failure sets the exit code, and later scripts still run. */
function succeeds(script, files = [], env = {}) {
  try {
    run(`npm run --silent ${script} -- ${files.join(' ')}`, env);
    return true;
  } catch {
    process.exitCode = 1;
    return false;
  }
}

async function test(paths) {
  const files = testFiles(paths.length ? paths : ['test']);
  const [node, browser, dist] = ['node', 'browser', 'dist'].map((kind) =>
    files.filter((file) => kindOf(file) === kind),
  );
  installPackages();
  // Imported only now, since it needs the packages.
  if (browser.length || dist.length) await (await import('./browsers.mjs')).installBrowser();
  if (!paths.length) return succeeds('test:all', [], WIREIT);

  if (node.length) succeeds('test:node', node);
  if (browser.length) succeeds('test:browser', browser);
  const build = dist.some((file) => file.startsWith('test/package/')) ? 'build:package' : 'build:site';
  if (dist.length && succeeds(build)) succeeds('test:dist', dist);
}

await test(process.argv.slice(2)).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
