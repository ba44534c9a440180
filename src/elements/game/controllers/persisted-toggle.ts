import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { asRecord } from '../../../runtime/fields.js';
import { SAVE_FORMAT_VERSION, type Store } from '../../../storage/store.js';

const KEY = 'settings';

interface Setting {
  field: string;
  /** What holds until the player has chosen. */
  initial: boolean;
  /** Where it is kept just now, or nowhere while it is not offered. */
  store: () => Store | undefined;
}

/** An on-or-off choice of the player's, shared by every tag and tab that uses the same store. */
export class PersistedToggle implements ReactiveController {
  isOn: boolean;

  readonly #host: ReactiveControllerHost & Element;
  readonly #setting: Setting;
  #store?: Store;
  #unwatch?: () => void;

  constructor(host: ReactiveControllerHost & Element, setting: Setting) {
    this.#host = host;
    this.#setting = setting;
    this.isOn = setting.initial;
    host.addController(this);
  }

  hostUpdate(): void {
    this.#follow(this.#host.isConnected ? this.#setting.store() : undefined);
  }

  hostDisconnected(): void {
    this.#follow(undefined);
  }

  toggle(): void {
    this.isOn = !this.isOn;
    this.#host.requestUpdate();
    void this.#sync(this.isOn);
  }

  #follow(store: Store | undefined): void {
    if (store === this.#store) return;
    this.#unwatch?.();
    this.#store = store;
    this.#unwatch = store?.watch(KEY, () => void this.#sync());
    if (store) void this.#sync();
  }

  /** Writes a choice, or without one reads what is stored. */
  async #sync(choice?: boolean): Promise<void> {
    const { field, initial } = this.#setting;
    await this.#store?.update([KEY], ([stored]) => {
      const fields = asRecord(stored);
      const value = choice ?? fields[field];
      this.isOn = typeof value === 'boolean' ? value : initial;
      return choice === undefined ? undefined : { [KEY]: { ...fields, version: SAVE_FORMAT_VERSION, [field]: choice } };
    });
    this.#host.requestUpdate();
  }
}
