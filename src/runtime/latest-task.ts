/** Runs one task at a time. Of those given meanwhile it runs only the latest, so that quick input builds no backlog. */
export class LatestTask {
  #isRunning = false;
  #waiting?: () => Promise<unknown>;

  run(task: () => Promise<unknown>): void {
    this.#waiting = task;
    if (!this.#isRunning) this.#next();
  }

  /** Drops the task that is waiting, if one is. */
  cancel(): void {
    this.#waiting = undefined;
  }

  #next(): void {
    const task = this.#waiting;
    this.#waiting = undefined;
    this.#isRunning = !!task;
    void task?.().finally(() => this.#next());
  }
}
