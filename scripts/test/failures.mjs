import { relative } from 'node:path';
import { inspect } from 'node:util';

/** A node:test reporter that shows only failures and what the tests print. */
export default async function* failures(events) {
  for await (const { type, data } of events) {
    if (type === 'test:stdout' || type === 'test:stderr') yield data.message;
    if (type !== 'test:fail' || data.todo) continue;
    const { error } = data.details;
    if (error.failureType === 'subtestsFailed') continue;
    yield `\n✖ ${data.name} (${relative('.', data.file ?? '.')})\n${inspect(error.cause ?? error, { depth: 4 })}\n`;
  }
}
