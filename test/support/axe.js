import axe from 'axe-core';

/**
 * Runs in a page. A board's 64 squares are two thirds of axe's work on a screen, so a board is left out when this page
 * has already had each kind of square on it checked, at the same size and in the same colours.
 */
async function violationsIn(context) {
  const checked = (window.checkedSquares ??= new Set());
  const everyElement = (root) =>
    [...root.querySelectorAll('*')].flatMap((each) => [
      each,
      ...(each.shadowRoot ? everyElement(each.shadowRoot) : []),
    ]);
  const shapeOf = (element) => [element.getAttribute('class'), ...element.getAttributeNames()];

  function isRepeat(table) {
    const { color, colorScheme } = getComputedStyle(table);
    const board = [table.offsetWidth < 8 * 32, table.role, table.closest('.board').className, color, colorScheme];
    const { size } = checked;
    for (const cell of table.querySelectorAll('td')) {
      checked.add(String([board, new Set([cell, ...cell.querySelectorAll('*')].flatMap(shapeOf)).values().toArray()]));
    }
    return checked.size === size;
  }

  const boards = everyElement(document).filter(({ localName }) => localName === 'reversi-board');
  const repeats = boards.flatMap(({ shadowRoot }) => shadowRoot.querySelector('table') ?? []).filter(isRepeat);
  const restorers = repeats.map(({ parentElement: layers }) => {
    const placeholder = new Comment();
    layers.replaceWith(placeholder);
    return () => placeholder.replaceWith(layers);
  });
  const options = { reporter: 'no-passes', preload: false, rules: { 'target-size': { enabled: true } } };
  const { violations } = await window.axe.run(context ?? document, options);
  for (const restore of restorers) restore();
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} ${node.target} ${node.failureSummary}`));
}

export async function loadAxe(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
}

/** What axe finds wrong with the page, or with the part of it that `selector` matches. */
export async function axeFaults(page, selector) {
  await loadAxe(page);
  return page.evaluate(violationsIn, selector);
}
