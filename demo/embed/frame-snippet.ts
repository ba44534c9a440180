// The <iframe> line, for a site that strips scripts.
import type { ReversiLesson } from '../reversi-article.js';
import { FRAGMENT_LIMIT, writeFragment, type Tag } from '../frame/fragment.js';

const WIDTH = 400;
const GAME_HEIGHT = 720;
/** Measured on a small phone, where text takes the most lines. */
const NARROW_WIDTH = 320;
/** For a comment or an answer that appears later. */
const SPARE_HEIGHT = 48;

const TITLES: Record<string, string | undefined> = {
  'reversi-game': 'Reversi',
  'reversi-board': 'Reversi diagram',
  'reversi-replay': 'Reversi game to step through',
  'reversi-puzzle': 'Reversi problem',
  'reversi-lesson': 'Reversi lesson',
};

const nextFrame = (): Promise<unknown> => new Promise((resolve) => requestAnimationFrame(resolve));

/** Draws the frame unseen, and gives its greatest height at either width and at any step of a lesson. */
async function measure(address: string): Promise<number> {
  const frame = Object.assign(document.createElement('iframe'), { src: address, className: 'measured', inert: true });
  await new Promise((resolve) => document.body.appendChild(frame).addEventListener('load', resolve));
  const main = frame.contentDocument?.querySelector('main');
  while (main && !('ready' in main.dataset)) await nextFrame();
  const lesson = main?.querySelector<ReversiLesson>('reversi-lesson');
  let height = 0;
  for (const width of [WIDTH, NARROW_WIDTH]) {
    frame.width = String(width);
    for (let step = 1; step <= (lesson?.children.length ?? 1); step++) {
      if (lesson) lesson.step = step;
      await nextFrame().then(nextFrame);
      height = Math.max(height, main?.offsetHeight ?? 0);
    }
  }
  frame.remove();
  return height + SPARE_HEIGHT;
}

/** @throws RangeError if the tag is too long for an address. */
export async function frameSnippet(tag: Tag): Promise<string> {
  const fragment = writeFragment(tag);
  if (fragment.length > FRAGMENT_LIMIT)
    throw new RangeError('This is too long for a frame. Shorten it, or split it in two.');
  const address = new URL(`frame.html${fragment}`, location.href).href;
  const height = tag.name === 'reversi-game' ? GAME_HEIGHT : await measure(address);
  const size = `width="${WIDTH}" height="${height}" style="max-width: 100%; border: 0"`;
  return `<iframe src="${address}" title="${TITLES[tag.name] ?? ''}" ${size} loading="lazy"></iframe>`;
}
