import { afterEach, expect, test, vi } from 'vitest';
import { createInterruptions } from '../../src/pages/interruptions.ts';
import { notify } from '../../src/ui/notices.tsx';

vi.mock('../../src/ui/notices.tsx', () => ({ notify: vi.fn() }));
afterEach(() => {
  vi.unstubAllGlobals();
  vi.resetAllMocks();
});

function playing() {
  const page = { screen: 'playing', nowMs: 0, notices: () => notify.mock.calls.map(([{ text }]) => text()) };
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('document', new EventTarget());
  vi.stubGlobal('performance', { now: () => page.nowMs });
  vi.stubGlobal('console', { error() {} });
  const { listen, reportError } = createInterruptions(new EventTarget(), { listen() {} }, () => page.screen);
  listen(() => (page.screen = 'paused'));
  return Object.assign(page, { fail: () => reportError(new Error('a fault')) });
}

test('an error in every frame is shown once, and again each time that it pauses a game', () => {
  const page = playing();
  for (; page.nowMs < 5000; page.nowMs += 16) page.fail();
  expect(page.notices()).toEqual([expect.stringContaining('a fault')]);
  page.screen = 'playing';
  page.fail();
  expect(page.notices()).toHaveLength(2);
});

test('an error that comes back later is shown again', () => {
  const page = playing();
  page.fail();
  page.nowMs += 5000;
  page.fail();
  expect(page.notices()).toHaveLength(2);
});

test('a rejected promise is reported', () => {
  const page = playing();
  window.dispatchEvent(Object.assign(new Event('unhandledrejection'), { reason: new Error('no answer') }));
  expect([page.screen, page.notices()]).toEqual(['paused', [expect.stringContaining('no answer')]]);
});
