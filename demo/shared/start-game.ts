import { nextTask } from '../../src/runtime/slices.js';

/** Lets a tag with `defer-hydration` start, in the task after the script that defines it. Both would make a long one. */
export async function startGame(tag: HTMLElement): Promise<void> {
  await customElements.whenDefined(tag.localName);
  await nextTask();
  tag.removeAttribute('defer-hydration');
}
