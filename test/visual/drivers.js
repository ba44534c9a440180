// The three engines behind one small face: { resize(size), open(url), run(script), click(x, y), shoot(), close() }.
// `run` takes the body of an async function and resolves to what it returns.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { CHROMIUM_FLAGS, chromiumPath, firefoxPath } from '../../scripts/browsers.mjs';

const WEBKIT_NEEDS = "WebKit needs Linux, with Debian's packages webkit2gtk-driver, xvfb, xauth and dbus.";

async function throughPuppeteer(options) {
  const browser = await puppeteer.launch(options);
  const page = await browser.newPage();
  return {
    resize: ({ width, height }) => page.setViewport({ width, height }),
    open: (url) => page.goto(url),
    run: (script) => page.evaluate(`(async () => { ${script} })()`),
    click: (x, y) => page.mouse.click(x, y),
    shoot: (type = 'png') => page.screenshot({ type, omitBackground: options.browser !== 'firefox' }),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts WebKitGTK's WebDriver on a display of its own. */
async function startWebDriver() {
  const port = await freePort();
  const display = ['-a', '-s', '-screen 0 1600x1400x24'];
  const child = spawn('xvfb-run', [...display, 'dbus-run-session', '--', 'WebKitWebDriver', `--port=${port}`], {
    stdio: 'ignore',
    detached: true,
  });
  await once(child, 'spawn').catch((cause) => Promise.reject(new Error(WEBKIT_NEEDS, { cause })));
  const stop = () => child.exitCode === null && !child.killed && process.kill(-child.pid);
  process.once('exit', stop);
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));
  child.unref();

  async function call(path, body, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}. ${value.message}`);
    return value;
  }
  while (!(await call('status').catch(() => false))) {
    if (child.exitCode !== null) throw new Error(WEBKIT_NEEDS);
    await sleep(100);
  }
  return call;
}

async function webkit() {
  const call = await startWebDriver();
  const { sessionId } = await call('session', { capabilities: {} });
  const send = (path, body) => call(`session/${sessionId}/${path}`, body);
  const run = (script) => send('execute/sync', { script: `return (async () => { ${script} })()`, args: [] });
  let box;
  await send('window/rect', { width: 1500, height: 1350 });
  return {
    resize: (size) => (box = size),
    // The window will not shrink to a phone's width, so the page goes in a frame.
    async open(url) {
      await send('url', { url: new URL('/test/support/frame.html', url).href });
      const frame = await run(`
        const frame = Object.assign(document.querySelector('iframe'), ${JSON.stringify({ ...box, src: url })});
        await new Promise((loaded) => (frame.onload = loaded));
        return frame;`);
      await send('frame', { id: frame });
    },
    run,
    click(x, y) {
      const move = { type: 'pointerMove', x: Math.round(x), y: Math.round(y) };
      const actions = [move, { type: 'pointerDown', button: 0 }, { type: 'pointerUp', button: 0 }];
      return send('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
    async shoot() {
      await send('frame', { id: null });
      // WebKitGTK measures an element's picture from the window's bottom, which is right only halfway down.
      await run(`
        document.body.style.paddingTop = (innerHeight - document.body.offsetHeight) / 2 + 'px';
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);`);
      const frame = await send('element', { using: 'css selector', value: 'iframe' });
      const picture = await send(`element/${Object.values(frame)[0]}/screenshot`);
      // Clicks are placed from the window's corner.
      await run(`document.body.style.paddingTop = 0`);
      await send('frame', { id: frame });
      return Buffer.from(picture, 'base64');
    },
    close: () => call(`session/${sessionId}`, undefined, 'DELETE'),
  };
}

export const DRIVERS = {
  chromium: async () =>
    throughPuppeteer({ executablePath: await chromiumPath(), args: [...CHROMIUM_FLAGS, '--hide-scrollbars'] }),
  firefox: () => throughPuppeteer({ browser: 'firefox', executablePath: firefoxPath() }),
  webkit,
};
