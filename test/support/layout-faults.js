/** Runs in a page. Lists the game's text that is cut off, broken inside a word, or lying over other text or the board. */
export function layoutFaults() {
  const game = document.querySelector('reversi-game');
  const top = game.shadowRoot.querySelector('dialog') ?? game.shadowRoot.querySelector('.scroller');
  const faults = top.scrollWidth > top.clientWidth + 1 ? ['scrolls sideways'] : [];
  // Buttons that stick to the bottom lie over nothing once it is reached.
  top.scrollTop = top.scrollHeight;
  const overlap = (a, b, slack) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > slack &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > slack;

  function* textsIn(node) {
    if (node.nodeType === Node.TEXT_NODE) yield node;
    if (node.nodeType !== Node.ELEMENT_NODE || node.localName === 'reversi-board') return;
    if (!node.checkVisibility({ visibilityProperty: true }) || getComputedStyle(node).clipPath !== 'none') return;
    const isFolded = node.localName === 'details' && !node.open;
    for (const child of isFolded ? [node.firstElementChild] : (node.shadowRoot ?? node).childNodes)
      yield* textsIn(child);
  }

  const board = top.querySelector('reversi-board')?.getBoundingClientRect();
  const placed = board ? [{ word: 'the board', box: board }] : [];
  for (const text of textsIn(top)) {
    // The tag of a turn sits on its card's edge.
    const holder = text.parentElement?.closest('.card em, button, .card, .status, .sheet, h2') ?? top;
    const bounds = holder.getBoundingClientRect();
    for (const { 0: word, index } of text.data.matchAll(/[\p{Script=Latin}\d]+|[^\s\p{P}]/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set([...range.getClientRects()].map(({ y }) => y)).size > 1) faults.push(`"${word}" is broken`);
      // A font's box is taller than its letters.
      const { left, right, y, height } = range.getBoundingClientRect();
      const box = { left, right, top: y + height / 4, bottom: y + (height * 3) / 4 };
      const list = text.parentElement?.closest('.moves');
      const isScrolledAway = list && !overlap(box, list.getBoundingClientRect(), 0);
      if (isScrolledAway) continue;
      const isPastSide = left < bounds.left - 1 || right > bounds.right + 1;
      const isPastEnd = holder !== top && (box.top < bounds.top || box.bottom > bounds.bottom);
      if (isPastSide || isPastEnd) faults.push(`"${word}" is outside its box`);
      const under = placed.find((other) => overlap(box, other.box, 1));
      if (under) faults.push(`"${word}" lies over ${under.word}`);
      placed.push({ word: `"${word}"`, box });
    }
  }
  return faults;
}
