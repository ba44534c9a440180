// The bare tags in React 19, the guide's Vue component, and what a strict compiler makes of right and wrong uses.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { assertPlays, documentOf } from '../support/host-page.js';
import { guide } from '../support/snippets.js';
import { served, site, tool, visit } from './support.js';

const tsconfig = (options, more) =>
  JSON.stringify({
    compilerOptions: {
      strict: true,
      skipLibCheck: false,
      skipDefaultLibCheck: true,
      noEmit: true,
      types: [],
      target: 'es2022',
      module: 'preserve',
      ...options,
    },
    ...more,
  });

const page = (main) => documentOf(`<div id="app"></div><script type="module" src="/${main}"></script>`);

async function assertWorks(t, folder) {
  assert.equal(await tool('vite build --logLevel warn', folder), '');
  const host = await visit(t, await served(t, join(folder, 'dist')));
  const game = host.locator('reversi-game');
  await game.locator('reversi-board').waitFor();
  assert.deepEqual(await game.evaluate((tag) => [tag.state.mode, tag.replyDelay]), ['hard', 300]);
  await host.getByText(`Last move: ${await assertPlays(game)}`).waitFor();
  await game.getByText('Lunch break').waitFor({ state: 'attached' });
}

test('React 19', async (t) => {
  const folder = site({
    'App.tsx': `import { useState } from 'react';
      import 'reversi-elements/react';
      const messages = { title: 'Lunch break' };
      export default function App() {
        const [last, setLast] = useState('none');
        return <>
          <reversi-game mode="hard" replyDelay={300} messages={messages} onreversi-move={(e) => setLast(e.detail.square)} />
          <p>Last move: {last}</p>
        </>;
      }`,
    'index.html': page('main.tsx'),
    'tsconfig.json': tsconfig({ jsx: 'react-jsx' }),
    'main.tsx': `import { StrictMode } from 'react';
      import { createRoot } from 'react-dom/client';
      import App from './App';
      createRoot(document.getElementById('app')!).render(<StrictMode><App /></StrictMode>);`,
    'uses.tsx': `import { createRef } from 'react';
      import { localWallet, type ReversiGame } from 'reversi-elements/react';
      <reversi-game ref={createRef<ReversiGame>()} key="a" className="b" home-href="/" muted wallet={localWallet} />;
      <reversi-board interactive lastMove="f5" onreversi-select={(event) => event.detail.legal} />;
      <reversi-menu onreversi-mode={(event) => event.detail.mode} />;
      <coin-wallet wallet={localWallet} />;
      // @ts-expect-error
      <reversi-game mode="impossible" />;
      // @ts-expect-error
      <reversi-game messages={{ noSuchKey: '' }} />;
      // @ts-expect-error
      <reversi-game onreversi-end={(event) => event.detail.square} />;`,
  });
  await tool('tsc', folder);
  await assertWorks(t, folder);
});

test('Vue 3', async (t) => {
  const [component, config] = guide('Vue');
  const folder = site({
    'App.vue': component,
    'vite.config.js': config,
    'index.html': page('main.ts'),
    'tsconfig.json': tsconfig({}, { vueCompilerOptions: { strictTemplates: true } }),
    'main.ts': "import { createApp } from 'vue'; import App from './App.vue'; createApp(App).mount('#app');",
    'Uses.vue': `<script setup lang="ts">import { localWallet } from 'reversi-elements/vue';</script>
      <template>
        <reversi-game class="b" home-href="/" muted :wallet="localWallet" @reversi-end="(e) => e.detail.prize" />
        <reversi-board interactive last-move="f5" @reversi-select="(e) => e.detail.legal" />
        <coin-wallet :wallet="localWallet" />
        <!-- @vue-expect-error -->
        <reversi-game mode="impossible" />
        <!-- @vue-expect-error -->
        <reversi-game @reversi-end="(e) => e.detail.square" />
      </template>`,
  });
  await tool('vue-tsc', folder);
  await assertWorks(t, folder);
});

test('plain TypeScript, with one tag alone', async () => {
  const main = `import 'reversi-elements/board';
    const board = document.createElement('reversi-board');
    board.addEventListener('reversi-select', ({ detail }) => (board.lastMove = detail.square));
    document.addEventListener('reversi-error', ({ detail }) => detail.code === 'bad-attribute');
    // @ts-expect-error
    board.lastMove = 'z9';
    // @ts-expect-error
    board.announcer;`;
  assert.equal(await tool('tsc', site({ 'main.ts': main, 'tsconfig.json': tsconfig({ module: 'nodenext' }) })), '');
});

test('the engine, type-checked with no DOM and run in Node', async () => {
  const main = `import { bestMove, Position } from 'reversi-elements/engine';
    export const next: Position = Position.start.play(bestMove(Position.start));`;
  const options = { module: 'nodenext', lib: ['es2022'], noEmit: false };
  const folder = site({ 'main.ts': main, 'tsconfig.json': tsconfig(options) });
  await tool('tsc', folder);
  const { next } = await import(pathToFileURL(join(folder, 'main.js')));
  assert.deepEqual(next.count(), { black: 4, white: 1 });
});
