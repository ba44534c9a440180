/**
 * Records what a window does with workers, blob URLs and timers. A timer with a delay never runs by itself, so a slow
 * machine cannot change the outcome: `expire` runs them all, and those that they set.
 *
 * @param scripts The text that each new worker runs in place of its own, in order.
 */
export function watch(view, scripts = []) {
  const { Worker, setTimeout, clearTimeout } = view;
  const { createObjectURL, revokeObjectURL } = view.URL;
  const workers = [];
  const blobs = new Set();
  const timers = new Map();

  view.Worker = class extends Worker {
    answers = 0;
    running = true;

    constructor(url) {
      const script = scripts.shift();
      super(script === undefined ? url : createObjectURL(new Blob([script], { type: 'text/javascript' })));
      this.url = String(url);
      this.addEventListener('message', () => this.answers++);
      workers.push(this);
    }

    terminate() {
      this.running = false;
      super.terminate();
    }
  };
  view.URL.createObjectURL = (blob) => {
    const url = createObjectURL(blob);
    blobs.add(url);
    return url;
  };
  view.URL.revokeObjectURL = (url) => {
    blobs.delete(url);
    revokeObjectURL(url);
  };
  view.setTimeout = (callback, ms) => {
    const run = () => timers.delete(id) && callback();
    const id = setTimeout.call(view, () => !ms && run());
    timers.set(id, run);
    return id;
  };
  view.clearTimeout = (id) => {
    timers.delete(id);
    clearTimeout.call(view, id);
  };

  return {
    workers,
    blobs,
    timers,
    expire: () => timers.forEach((run) => run()),
    restore() {
      Object.assign(view, { Worker, setTimeout, clearTimeout });
      Object.assign(view.URL, { createObjectURL, revokeObjectURL });
    },
  };
}
