// A reporter for node:test that prints each failure, each skipped test, and then the totals.
import { relative } from 'node:path';
import { inspect } from 'node:util';

export default async function* summary(events) {
  const counts = { passed: 0, failed: 0, skipped: 0 };
  for await (const { type, data } of events) {
    if (type === 'test:stderr') yield data.message;
    if (type === 'test:pass' && data.details.type !== 'suite')
      counts[data.skip ? 'skipped' : 'passed']++;
    if (type === 'test:pass' && data.skip)
      yield `Skipped: ${data.name}${data.skip === true ? '' : ` (${data.skip})`}\n`;
    if (type !== 'test:fail' || data.details.error.failureType === 'subtestsFailed') continue;
    counts.failed++;
    const { error } = data.details;
    yield `\nFAILED ${relative('.', data.file ?? '')}: ${data.name}\n${inspect(error.cause ?? error)}\n`;
  }
  yield `Node: ${counts.passed} passed, ${counts.failed} failed, ${counts.skipped} skipped\n`;
}
