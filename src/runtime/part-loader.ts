// Loads the parts of a plugin's single file. Only the code that scripts/build/parts.mjs writes calls this.
//
// Browsers remember a failed import by its address. A new query gets round that for the file that is asked for, but not
// for a file that it imports in turn. So no part imports another: each exports a function, and this links them.

/** Runs one file's code, which is CommonJS with `importPart` in place of `import()`. */
type Factory = (require: (file: string) => unknown, module: Module, importPart: PartLoader['importPart']) => void;

interface Module {
  exports: unknown;
}

/** A download that takes longer counts as failed. It is still used if it arrives later. */
const TIMEOUT_MS = 30_000;

export class PartLoader {
  readonly #addressOf: (file: string) => URL;
  readonly #factories: Map<string, Factory>;
  readonly #modules = new Map<string, Module>();
  readonly #failures = new Map<string, number>();

  /** @param included The files that are inside the entry, by name. */
  constructor(addressOf: (file: string) => URL, included: Record<string, Factory>) {
    this.#addressOf = addressOf;
    this.#factories = new Map(Object.entries(included));
  }

  /** The exports of a file that has arrived. Its code runs once. */
  readonly require = (file: string): unknown => {
    let module = this.#modules.get(file);
    if (!module) {
      this.#modules.set(file, (module = { exports: {} }));
      this.#factories.get(file)?.(this.require, module, this.importPart);
    }
    return module.exports;
  };

  /** Fetches a part and the files that it requires, all at once, and gives the part's exports. */
  readonly importPart = async (part: string, ...required: string[]): Promise<unknown> => {
    const missing = [part, ...required].filter((file) => !this.#factories.has(file));
    await Promise.all(missing.map((file) => this.#fetch(file)));
    return this.require(part);
  };

  async #fetch(file: string): Promise<void> {
    const url = this.#addressOf(file);
    const failures = this.#failures.get(file) ?? 0;
    const arrived = import(failures ? `${url.href}?retry=${failures}` : url.href).then(
      (exports: { default: Factory }) => this.#factories.set(file, exports.default),
    );
    let timer: ReturnType<typeof setTimeout> | undefined;
    try {
      await Promise.race([arrived, new Promise((_, reject) => (timer = setTimeout(reject, TIMEOUT_MS)))]);
    } catch (cause) {
      if (this.#factories.has(file)) return;
      this.#failures.set(file, failures + 1);
      const message = `Could not load ${url.href}. The whole folder must be beside its script, from the same release.`;
      // Some callers tell only the player.
      console.warn(message);
      throw new Error(message, { cause });
    } finally {
      clearTimeout(timer);
    }
  }
}
