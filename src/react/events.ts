import type { EventName } from '@lit/react';

type Listened = Extract<keyof HTMLElementEventMap, `reversi-${string}`>;
type ShortName<Type> = Type extends `reversi-${infer Name}` ? Name : never;

export type Listeners<Name extends ShortName<Listened>> = {
  [Each in Name as `on${Capitalize<Each>}`]: EventName<HTMLElementEventMap[`reversi-${Each}`]>;
};

/** A component's listeners: `move` becomes the prop `onMove`, for the event `reversi-move`. */
export function listeners<Name extends ShortName<Listened>>(...names: Name[]): Listeners<Name> {
  const props = names.map((name) => [`on${name[0].toUpperCase()}${name.slice(1)}`, `reversi-${name}`]);
  return Object.fromEntries(props) as Listeners<Name>;
}
