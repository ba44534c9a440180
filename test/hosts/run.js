// npm run test:hosts [-- options of node --test]. Installs the package outside the checkout and plays in each host.
import { execSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { installPackages } from '../../scripts/install.mjs';
import { ROOT } from '../../scripts/run.mjs';
import { guide } from '../support/snippets.js';

const TOOLS = {
  '@sveltejs/adapter-static': '3.0.11',
  '@sveltejs/kit': '2.70.4',
  '@sveltejs/vite-plugin-svelte': '7.4.0',
  '@types/node': '20.19.0',
  '@types/react': '19.3.4',
  '@types/react-dom': '19.3.0',
  '@vitejs/plugin-vue': '6.1.2',
  esbuild: '0.28.2',
  next: '16.5.3',
  react: '19.3.1',
  'react-dom': '19.3.1',
  svelte: '5.63.0',
  'svelte-check': '4.8.2',
  typescript: '6.0.3',
  vite: '8.4.5',
  vue: '3.5.48',
  'vue-tsc': '3.4.4',
  webpack: '5.114.1',
  'webpack-cli': '6.0.1',
};

installPackages();
const folder = mkdtempSync(join(tmpdir(), 'reversi-hosts-'));
const project = join(folder, 'project');
// What `npm run` sets would point an inner npm back at the checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(INIT_CWD|npm_(?!config_)|npm_config_local_prefix)/.test(name)),
);
const shell = (command, cwd) => execSync(command, { cwd, env, stdio: ['ignore', 'ignore', 'inherit'] });

try {
  console.log(`Packing, and installing in ${project}`);
  const [build, installTarball] = guide('Install');
  const pack = build.trim().split('\n').at(-1);
  shell(`${pack} --silent --pack-destination "${folder}"`, ROOT);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), JSON.stringify({ type: 'module', devDependencies: TOOLS }));
  shell(installTarball.trim().replace('/path/to/reversi-elements', `"${folder}"`), project);

  const files = ['pages', 'bundlers', 'frameworks', 'servers', 'git'].map((name) => `test/hosts/${name}.host.js`);
  const options = ['--test', '--test-reporter=spec', '--test-concurrency=2', ...process.argv.slice(2)];
  const { status } = spawnSync(process.execPath, [...options, ...files], {
    cwd: ROOT,
    env: { ...env, HOST_PROJECT: project, NEXT_TELEMETRY_DISABLED: '1' },
    stdio: 'inherit',
  });
  process.exitCode = status ?? 1;
} finally {
  rmSync(folder, { recursive: true, force: true });
}
