import { localDate } from '../../runtime/dates.js';
import { onPageReturn } from './page-return.js';

/** One timer set for midnight would be late after the device has slept. */
const CHECK_MS = 60_000;

/** Calls `listener` whenever the local date has changed, until the returned function is called. */
export function onNewDay(listener: () => void): () => void {
  let known = localDate(new Date());
  const check = (): void => {
    const date = localDate(new Date());
    if (date !== known) listener();
    known = date;
  };
  const timer = setInterval(check, CHECK_MS);
  const stopWatching = onPageReturn(check);
  return () => {
    clearInterval(timer);
    stopWatching();
  };
}
