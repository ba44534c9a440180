const KEY = Symbol.for('reversi-elements');

/**
 * A value that every bundle on the page has in common, made by whichever asks first. It hangs on the global object
 * because the bundles share no module, and load in any order.
 */
export function globalSingleton<Value>(name: string, create: () => Value): Value {
  const values = ((globalThis as { [KEY]?: Record<string, unknown> })[KEY] ??= {});
  return (values[name] ??= create()) as Value;
}
