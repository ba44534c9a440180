import { unlessAborted } from '../../runtime/unless-aborted.js';

interface Member<Client> {
  client: Client;
  openTasks: number;
}

/** Shares tasks among clients. Each goes to the first idle one, so a later client is used only when it is needed. */
export class WorkerPool<Client> {
  readonly #members: Member<Client>[];
  readonly #waiting: (() => void)[] = [];

  constructor(readonly clients: readonly Client[]) {
    this.#members = clients.map((client) => ({ client, openTasks: 0 }));
  }

  /** Runs a task once a client is idle. Waiting tasks start in the order given. */
  async runOnIdle<Result>(task: (client: Client) => Promise<Result>, signal: AbortSignal): Promise<Result> {
    for (;;) {
      const idle = this.#members.find(({ openTasks }) => !openTasks);
      if (idle) return this.#runOn(idle, task);
      await unlessAborted(new Promise<void>((resolve) => this.#waiting.push(resolve)), signal);
    }
  }

  /** Runs a task on the first client, even if that is busy. */
  runOnFirst<Result>(task: (client: Client) => Promise<Result>): Promise<Result> {
    return this.#runOn(this.#members[0], task);
  }

  async #runOn<Result>(member: Member<Client>, task: (client: Client) => Promise<Result>): Promise<Result> {
    member.openTasks++;
    try {
      return await task(member.client);
    } finally {
      member.openTasks--;
      for (const wake of this.#waiting.splice(0)) wake();
    }
  }
}
