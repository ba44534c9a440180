const EVENTS_KEPT = 50;
const TYPES = [
  'reversi-screen',
  'reversi-start',
  'reversi-move',
  'reversi-pass',
  'reversi-end',
  'reversi-hint',
  'reversi-undo',
  'reversi-review',
  'reversi-step',
  'reversi-attempt',
  'reversi-solved',
  'reversi-finished',
  'reversi-error',
] as const;

/** Lists the latest events of the tags in `place`, newest first. */
export function logEvents(place: HTMLElement, list: HTMLOListElement): void {
  for (const type of TYPES) {
    place.addEventListener(type, ({ detail }) => {
      const item = document.createElement('li');
      item.append(Object.assign(document.createElement('b'), { textContent: type }), ` ${JSON.stringify(detail)}`);
      list.prepend(item);
      list.children.item(EVENTS_KEPT)?.remove();
    });
  }
}
