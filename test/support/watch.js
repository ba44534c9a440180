/**
 * Runs in every frame before its own scripts, and gives it `game` (the first tag), `events` (the game's, in order),
 * `heard` (each announcement), `heardFromGame` (the first tag's alone) and `seen` (which worker gave which move, and all
 * that went wrong).
 */
export function watch() {
  const [events, heard, heardFromGame] = [[], [], []];
  const seen = { workerMoves: [], computerMoves: [], violations: [], errors: [] };
  Object.assign(window, { events, heard, heardFromGame, seen });
  Object.defineProperty(window, 'game', { configurable: true, get: () => document.querySelector('reversi-game') });

  for (const name of ['start', 'move', 'end', 'error']) {
    addEventListener(`reversi-${name}`, ({ detail }) => events.push({ name, ...detail }));
  }
  addEventListener('reversi-move', ({ detail }) => detail.by === 'computer' && seen.computerMoves.push(detail.square));
  addEventListener('reversi-error', ({ detail }) => seen.errors.push(detail.code));
  addEventListener('securitypolicyviolation', (event) => seen.violations.push(event.effectiveDirective));
  addEventListener('error', ({ message }) => seen.errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => seen.errors.push(String(reason)));

  window.Worker = class extends Worker {
    constructor(url, options) {
      super(url, options);
      this.addEventListener('message', ({ data }) =>
        seen.workerMoves.push({ url: String(url), move: (data.outcome ?? data).move }),
      );
    }
  };

  const listener = new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes.filter(({ target }) => target.ariaLive)) {
      const messages = [...addedNodes].map((message) => message.textContent.trim());
      heard.push(...messages);
      if (target.getRootNode().host === window.game) heardFromGame.push(...messages);
    }
  });
  const { attachShadow } = Element.prototype;
  Element.prototype.attachShadow = function (options) {
    const root = attachShadow.call(this, options);
    listener.observe(root, { subtree: true, childList: true });
    return root;
  };
}
