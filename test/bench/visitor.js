// A person with a slow phone. It speaks to Chromium directly, since Playwright's locators would add long tasks of their
// own to the page. A target is a selector, which sees into shadow roots, or `[selector, text that it contains]`.
import { setTimeout as sleep } from 'node:timers/promises';

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
/** A person's pace: longer than a move's flips, and than the game's guard against double taps. */
const PAUSE_MS = 650;
const TIME_LIMIT_MS = 60_000;

/** Runs in the page, before its scripts. */
function addProbes() {
  function find(target, root = document) {
    const [selector, text = ''] = [target].flat();
    const isWanted = (each) => each.textContent.includes(text) && each.checkVisibility();
    const found = [...root.querySelectorAll(selector)].find(isWanted);
    if (found) return found;
    for (const { shadowRoot } of root.querySelectorAll('*')) {
      const inside = shadowRoot && find(target, shadowRoot);
      if (inside) return inside;
    }
  }

  const probes = (window.probes = {
    state: () => document.querySelector('reversi-game').state,

    centreOf(target) {
      const element = find(target);
      if (!element || element.closest('[inert], :disabled, [aria-disabled=true]')) return undefined;
      element.scrollIntoView({ block: 'nearest' });
      const box = element.getBoundingClientRect();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    },

    /** Times the next tap, until the first frame that has `answer` in it has been painted. */
    timeTap(answer) {
      probes.answerMs = undefined;
      async function onClick({ timeStamp }) {
        do await new Promise(requestAnimationFrame);
        while (!find(answer));
        // The task after a frame's callbacks runs once that frame is painted.
        setTimeout(() => (probes.answerMs = performance.now() - timeStamp));
      }
      addEventListener('click', onClick, { capture: true, once: true });
    },
  });
}

export class Visitor {
  /** How long each tap waited for its answer, as `{ step, ms }`. */
  taps = [];

  #devtools;

  static async open(browser, url, slowdown) {
    const page = await browser.newPage(PHONE);
    await page.addInitScript(addProbes);
    const visitor = new Visitor();
    visitor.#devtools = await page.context().newCDPSession(page);
    await visitor.#devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
    await page.goto(url);
    return visitor;
  }

  async evaluate(expression) {
    return (await this.#devtools.send('Runtime.evaluate', { expression, returnByValue: true })).result.value;
  }

  /** The value of an expression in the page, once it is truthy. */
  async waitFor(expression) {
    for (const began = Date.now(); Date.now() - began < TIME_LIMIT_MS;) {
      await sleep(PAUSE_MS);
      const value = await this.evaluate(expression);
      if (value) return value;
    }
    throw new Error(`Gave up waiting for ${expression}, after the step "${this.taps.at(-1)?.step}".`);
  }

  /** Taps `target`, waits for `answer`, and marks the trace with the name of the step. */
  async tap(step, target, answer) {
    const point = await this.waitFor(`probes.centreOf(${JSON.stringify(target)})`);
    await this.evaluate(`performance.mark('step: ${step}'), probes.timeTap(${JSON.stringify(answer)})`);
    // Sent together, since a wait between them could make it a long press.
    await Promise.all([
      this.#devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point] }),
      this.#devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }),
    ]);
    this.taps.push({ step, ms: await this.waitFor('probes.answerMs') });
  }
}
