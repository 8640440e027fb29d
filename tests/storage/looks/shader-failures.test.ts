import { expect, test } from 'vitest';
import { createFailureLog } from '../../../src/storage/looks/shader-failures.ts';

test.each([
  ['forced', 'insisted'],
  ['slowFrames', 'crawled'],
  ['hung', 'hung'],
  ['context', 'context'],
])('%s is stored under its released name, %s', (outcome, stored) => {
  const saved = { value: { verdicts: {} }, reload() {}, update: (change) => (saved.value = change(saved.value)) };
  const log = createFailureLog(saved);
  log.set('a', outcome);
  expect(saved.value).toEqual({ verdicts: { '1:1r9wi7g': stored } });
  expect([log.get('a'), log.get('b')]).toEqual([outcome, undefined]);
  log.set('a', undefined);
  expect(saved.value).toEqual({ verdicts: {} });
});
