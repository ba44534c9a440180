// Gives each of the game's screens an entry in the browser's history, so that Back, Forward and a reload follow its stack.
import { TaskQueue } from '../../../src/runtime/queue.js';
import type { ReversiGame, ScreenState } from '../../reversi.js';
import { Notice } from '../../shared/notice.js';
import { addressOf } from './addresses.js';
import { followLink } from './follow-link.js';

/** Browsers refuse a page that writes its history too often, as stepping through a game would. */
const STEP_DELAY_MS = 350;

interface Entry {
  screens: ScreenState[];
  /** How many entries of the same stack lie behind this one. A link may have opened a deep screen at once. */
  behind: number;
}

const currentEntry = (): Entry | undefined => {
  const entry = history.state as Partial<Entry> | null;
  return entry?.screens ? (entry as Entry) : undefined;
};

function write(method: 'pushState' | 'replaceState', screens: ScreenState[], behind: number): void {
  try {
    history[method]({ screens, behind } satisfies Entry, '', addressOf(screens, location.href));
  } catch (error) {
    console.warn('The browser did not take this screen into its history.', error);
  }
}

/** Call it as soon as the tag is defined, so that its first screen is the right one. */
export function followHistory(game: ReversiGame): void {
  const queue = new TaskQueue();
  const notice = new Notice('alert');
  /** Moves of the visitor through the history that the game has yet to follow. */
  let movesOwed = 0;
  let onStepped: (() => void) | undefined;
  let stepTimer: number | undefined;

  async function record(): Promise<void> {
    const { screens } = game;
    if (movesOwed || !screens.length) return;
    const { screens: recorded, behind } = currentEntry() ?? { screens, behind: 0 };
    const differs = screens.findIndex((screen, at) => JSON.stringify(screen) !== JSON.stringify(recorded[at]));
    const depth = Math.min(differs < 0 ? screens.length : differs + 1, recorded.length);
    const steps = Math.min(recorded.length - depth, behind);
    if (steps) {
      await new Promise<void>((resolve) => {
        onStepped = resolve;
        history.go(-steps);
      });
      return record();
    }
    write('replaceState', screens.slice(0, depth), behind);
    for (let length = depth + 1; length <= screens.length; length++) {
      write('pushState', screens.slice(0, length), behind + length - depth);
    }
  }

  function follow(): void {
    const [entry, address] = [currentEntry(), new URL(location.href)];
    notice.hide();
    // What a link opens is recorded as it happens, like any other screen.
    const owed = entry ? 1 : 0;
    movesOwed += owed;
    const showing = entry ? game.showScreens(entry.screens) : followLink(game, address);
    void showing.then(async (refusal) => {
      movesOwed -= owed;
      // Wherever the game has ended up, the address names that.
      await queue.run(record);
      if (typeof refusal === 'string') notice.show(refusal);
    });
  }

  game.addEventListener('reversi-navigate', ({ detail: { screens } }) => {
    const names = (stack: ScreenState[] = []): string => stack.map(({ name }) => name).join();
    const isStep =
      names(screens) === names(currentEntry()?.screens) && addressOf(screens, location.href).href === location.href;
    const isSoon = isStep && stepTimer !== undefined;
    clearTimeout(stepTimer);
    if (!isSoon) void queue.run(record);
    stepTimer = setTimeout(() => {
      stepTimer = undefined;
      if (isSoon) void queue.run(record);
    }, STEP_DELAY_MS);
  });
  addEventListener('popstate', () => {
    (onStepped ?? follow)();
    onStepped = undefined;
  });
  follow();
}
