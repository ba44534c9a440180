import type { Edition } from '../../model/editions.js';
import { EDITION } from '../shared/checks.js';
import { isAbsent } from '../shared/coerce.js';
import { badAttribute } from '../shared/events.js';

export function readEdition(element: Element, value: unknown): Edition {
  const edition = EDITION.read(value);
  if (!edition && !isAbsent(value)) queueMicrotask(() => badAttribute(element, 'edition', value, EDITION.allowed));
  return edition ?? 'nook';
}
