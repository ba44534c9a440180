// Small apps round a component of the guide. Each is type-checked and built, and gives its folder of rendered pages.
import { join } from 'node:path';
import { writeFiles } from '../support/host-page.js';
import { install, PROJECT, shell, site, tool } from './support.js';

const WALLET = `import type { Wallet } from 'reversi-elements';
  export const wallet: Wallet = {
    balance: async () => 777, spend: async () => true, earn: async () => {}, subscribe: () => () => {},
  };`;

/** So that the page has something below the game to shift, and asks for no icon. */
const FOOTER = `<footer>${'<p>Terms, privacy and all the other small print of a portal.</p>'.repeat(12)}</footer>`;
const ICON = '<link rel="icon" href="data:," />';

const REACT_USES = `import { createRef } from 'react';
  import type * as tags from 'reversi-elements';
  import { CoinWallet, ReversiBoard, ReversiGame, ReversiMenu, ReversiPuzzle, ReversiReplay } from 'reversi-elements/react-components';
  export const uses = [
    <ReversiGame ref={createRef<tags.ReversiGame>()} className="a" prices={{ hint: 3 }} onEnd={(e) => e.detail.prize} />,
    <ReversiBoard interactive onSelect={(e) => e.detail.legal} />,
    <ReversiMenu onMode={(e) => e.detail.mode} />,
    <CoinWallet />,
    <ReversiReplay game="f5" onStep={(e) => e.detail.step} />,
    <ReversiPuzzle daily onSolved={(e) => e.detail.mistakes} />,
    // @ts-expect-error
    <ReversiGame mode="impossible" />,
    // @ts-expect-error
    <ReversiGame onEnd={(e) => e.detail.square} />,
  ];`;

const reactHome = (link) => `export default function Home() {
    const [isHydrated, setHydrated] = useState(false);
    useEffect(() => setHydrated(true), []);
    return <main data-hydrated={isHydrated}>${link}</main>;
  }`;

export async function nextApp(component) {
  const folder = site({
    'next.config.mjs': `export default { output: 'export', trailingSlash: true, turbopack: { root: ${JSON.stringify(PROJECT)} } };`,
    'app/layout.tsx': `export default function Layout({ children }: { children: React.ReactNode }) {
        return <html lang="en"><head>${ICON}</head><body>{children}</body></html>;
      }`,
    'app/page.tsx': `'use client';
      import Link from 'next/link';
      import { useEffect, useState } from 'react';
      ${reactHome('<Link href="/play" prefetch={false}>Play</Link>')}`,
    'app/play/page.tsx': `import Game from './game';
      export default function Play() { return <><Game />${FOOTER}</>; }`,
    'app/play/game.tsx': component,
    'app/play/wallet.ts': WALLET,
    'uses.tsx': REACT_USES,
  });
  // Its build checks the types.
  await tool('next build', folder);
  return join(folder, 'out');
}

/** With React 18 of its own, and the old `moduleResolution: "node"`, which knows nothing of `exports`. */
export async function react18App(component) {
  const folder = await install({
    '@types/react': '18.3.27',
    '@types/react-dom': '18.3.7',
    react: '18.3.1',
    'react-dom': '18.3.1',
    typescript: '5.9.3',
  });
  const compilerOptions = {
    strict: true,
    noEmit: true,
    jsx: 'react-jsx',
    target: 'es2022',
    moduleResolution: 'node',
    esModuleInterop: true,
    skipDefaultLibCheck: true,
    types: [],
  };
  writeFiles(folder, {
    'tsconfig.json': JSON.stringify({ compilerOptions }),
    'game.tsx': component,
    'wallet.ts': WALLET,
    'uses.tsx': `${REACT_USES}
      export { Position } from 'reversi-elements/engine';
      export { analyse } from 'reversi-elements/coach';
      export { dailyPuzzle } from 'reversi-elements/puzzle';`,
    'home.tsx': `import { useEffect, useState } from 'react';
      ${reactHome('<a href="/play/">Play</a>')}`,
    'app.tsx': `import { useState } from 'react';
      import Game from './game';
      import Home from './home';
      export function App(props: { path: string }) {
        const [path, setPath] = useState(props.path);
        if (path === '/') return <div onClick={(event) => (event.preventDefault(), setPath('/play/'))}><Home /></div>;
        return <><Game />${FOOTER}</>;
      }`,
    'client.tsx': `import { StrictMode } from 'react';
      import { hydrateRoot } from 'react-dom/client';
      import { App } from './app';
      hydrateRoot(document.getElementById('app')!, <StrictMode><App path={location.pathname} /></StrictMode>);`,
    'server.jsx': `import { mkdirSync, writeFileSync } from 'node:fs';
      import { renderToString } from 'react-dom/server';
      import { App } from './app';
      for (const path of ['/', '/play/']) {
        mkdirSync('out' + path, { recursive: true });
        writeFileSync('out' + path + 'index.html', '<!doctype html><html lang="en"><title>Host</title>${ICON}' +
          '<meta name="viewport" content="width=device-width"><link rel="stylesheet" href="/client.css">' +
          '<div id="app">' + renderToString(<App path={path} />) + '</div><script type="module" src="/client.js"></script>');
      }`,
  });
  await shell('npx tsc', folder);
  // Unminified, React is its development build, which warns of any fault in hydration.
  await tool('esbuild client.tsx --bundle --format=esm --outdir=out', folder);
  await tool(
    'esbuild server.jsx --bundle --jsx=automatic --platform=node --format=esm --external:react --external:react-dom --outfile=server.mjs',
    folder,
  );
  await shell('node server.mjs', folder);
  return join(folder, 'out');
}

export async function svelteApp(component) {
  const folder = site({
    'package.json': JSON.stringify({ type: 'module' }),
    'svelte.config.js':
      "import adapter from '@sveltejs/adapter-static'; export default { kit: { adapter: adapter() } };",
    'vite.config.js': "import { sveltekit } from '@sveltejs/kit/vite'; export default { plugins: [sveltekit()] };",
    'tsconfig.json': JSON.stringify({
      extends: './.svelte-kit/tsconfig.json',
      compilerOptions: { strict: true, skipLibCheck: true },
    }),
    'src/app.html': `<!doctype html><html lang="en"><head><title>Host</title>${ICON}%sveltekit.head%</head>
      <body><div>%sveltekit.body%</div></body></html>`,
    'src/routes/+layout.ts': "export const prerender = true; export const trailingSlash = 'always';",
    'src/routes/+page.svelte': `<script lang="ts">
        let isHydrated = $state(false);
        $effect(() => void (isHydrated = true));
      </script>
      <main data-hydrated={isHydrated}><a href="/play/">Play</a></main>`,
    'src/routes/play/+page.svelte': `<script lang="ts">import Game from './Game.svelte';</script><Game />${FOOTER}`,
    'src/routes/play/Game.svelte': component,
    'src/routes/play/wallet.ts': WALLET,
    'src/uses.ts': `import type { SvelteHTMLElements } from 'svelte/elements';
      import 'reversi-elements/svelte';
      export const right: SvelteHTMLElements['reversi-game'] = { muted: true, 'onreversi-end': (e) => e.detail.prize };
      // @ts-expect-error
      export const wrong: SvelteHTMLElements['reversi-game'] = { mode: 'impossible' };`,
  });
  await tool('vite build --logLevel warn', folder);
  await tool('svelte-check --fail-on-warnings', folder);
  return join(folder, 'build');
}
