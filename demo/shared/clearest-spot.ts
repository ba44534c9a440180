// A small screen has no corner that is free on every page, so a notice looks for one.
const MARGIN = 8;
const STEP = 4;

/** What a covered pixel costs. Words are covered only where that spares a control. */
const COSTS = {
  'a, button, input, select, summary, reversi-board, .site-notice': 100,
  'h1, h2, h3, p, coin-wallet, [part~=score]': 1,
};

interface Spot {
  x: number;
  y: number;
}

/** Plain numbers, which are far quicker to read than a DOMRect's. */
type Box = Record<'left' | 'top' | 'right' | 'bottom', number>;

/** The matching elements, those inside the tags too. */
function findAll(root: ParentNode, selector: string): Element[] {
  const inner = [...root.querySelectorAll('*')].flatMap(({ shadowRoot }) =>
    shadowRoot ? findAll(shadowRoot, selector) : [],
  );
  return [...root.querySelectorAll(selector), ...inner];
}

function overlap(a: Box, b: Box): number {
  const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return Math.max(width, 0) * Math.max(height, 0);
}

/** Every place for a box of this size: from the foot of the window up, and the middle before the sides. */
function spotsFor({ width, height }: DOMRect): Spot[] {
  const room = document.documentElement.clientWidth - width;
  const spots: Spot[] = [];
  for (const x of [room / 2, MARGIN, room - MARGIN]) {
    // Clear of a phone's home bar.
    for (let y = innerHeight - height - 3 * MARGIN; y >= MARGIN; y -= STEP) spots.push({ x: Math.round(x), y });
  }
  return spots;
}

/** Where in the window the top left corner of `element` should go for it to cover least. */
export function clearestSpot(element: Element): Spot & { coversControl: boolean } {
  const size = element.getBoundingClientRect();
  const obstacles = Object.entries(COSTS).flatMap(([selector, cost]) =>
    findAll(document, selector)
      .filter((each) => each !== element)
      .map((each) => ({ box: each.getBoundingClientRect().toJSON() as Box, cost })),
  );
  let best = { x: MARGIN, y: MARGIN, cost: Infinity, coversControl: true };
  for (const { x, y } of spotsFor(size)) {
    const covered = { left: x, top: y, right: x + size.width, bottom: y + size.height };
    const cost = obstacles.reduce((sum, { box, cost }) => sum + cost * overlap(covered, box), 0);
    if (cost < best.cost)
      best = { x, y, cost, coversControl: obstacles.some((each) => each.cost > 1 && overlap(covered, each.box)) };
  }
  return best;
}
