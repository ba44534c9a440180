import type { ReactiveController, ReactiveElement } from 'lit';
import { isAbsent } from './coerce.js';
import { reportBadAttribute } from './events.js';

/** How to read one kind of value from a host. */
export interface Validator<Value> {
  /** Completes the sentence "Use …". */
  allowed: string;
  /** Gives undefined for a bad value, or throws a RangeError that says what is wrong. `skip` reports a bad part. */
  read(given: unknown, skip: (cause: string) => void): Value | undefined;
}

/** A check that depends on other values is a function of those listed before it. */
type Entry<Values, Value> = Validator<Value> | ((earlier: Partial<Values>) => Validator<Value>);

export type Validators<Values> = { [Name in keyof Values]-?: Entry<Values, Values[Name]> };

const attributeOf = (property: string): string => property.replace(/[A-Z]/g, '-$&').toLowerCase();

/** The one way to check what a host gave a tag. A bad value counts as absent, and is reported once. */
export class ValidatedProperties<Values extends object> implements ReactiveController {
  /** As of the last `refresh`. The object stays the same, so it can be handed on. */
  readonly values: Partial<Values> = {};

  readonly #host: ReactiveElement;
  readonly #checks: Validators<Values>;
  readonly #seen = new Map<keyof Values, { given: unknown; allowed: string }>();
  readonly #faults: [name: string, given: unknown, allowed: string][] = [];

  constructor(host: ReactiveElement, checks: Validators<Values>) {
    this.#host = host;
    this.#checks = checks;
    host.addController(this);
  }

  /** Checks whatever has changed. Call it first in `willUpdate`. */
  refresh(): void {
    for (const name of Object.keys(this.#checks) as (keyof Values & string)[]) {
      const entry: Entry<Values, Values[typeof name]> = this.#checks[name];
      const check = typeof entry === 'function' ? entry(this.values) : entry;
      const given: unknown = Reflect.get(this.#host, name);
      const seen = this.#seen.get(name);
      if (seen && Object.is(seen.given, given) && seen.allowed === check.allowed) continue;
      this.#seen.set(name, { given, allowed: check.allowed });
      this.values[name] = isAbsent(given) ? undefined : this.#read(name, given, check);
    }
  }

  /** Tells a bad value from an absent one. */
  isRefused(name: keyof Values): boolean {
    return this.values[name] === undefined && !isAbsent(this.#seen.get(name)?.given);
  }

  // Only once the tag is drawn, so that a listener can safely set another value.
  hostUpdated(): void {
    for (const fault of this.#faults.splice(0)) reportBadAttribute(this.#host, ...fault);
  }

  #read<Value>(name: string, given: unknown, check: Validator<Value>): Value | undefined {
    const report = (cause?: string): void =>
      void this.#faults.push([attributeOf(name), given, check.allowed + (cause ? ` (${cause})` : '')]);
    try {
      const value = check.read(given, report);
      if (value === undefined) report();
      return value;
    } catch (error) {
      report(error instanceof RangeError ? error.message : undefined);
      return undefined;
    }
  }
}
