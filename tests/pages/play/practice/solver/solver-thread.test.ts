import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createSolverThread } from '../../../../../src/pages/play/practice/solver/solver-thread.ts';

let workers = [];

class FakeWorker {
  asked = [];
  isTerminated = false;
  constructor() {
    workers.push(this);
  }
  postMessage([, [question]]) {
    this.asked.push(question);
  }
  terminate() {
    this.isTerminated = true;
  }
}

beforeEach(() => {
  workers = [];
  vi.useFakeTimers();
  vi.stubGlobal('Worker', FakeWorker);
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function askAll(...questions) {
  const answers = [];
  const thread = createSolverThread(() => answers.push('failed'));
  for (const question of questions)
    thread.ask('findPerfectClear', [question], (found) => answers.push(`${question} ${found}`));
  return { thread, answers };
}

test('only the latest question is answered', () => {
  const { answers } = askAll('a', 'b', 'c');
  workers[0].onmessage({ data: 'old' });
  vi.runAllTimers();
  workers[0].onmessage({ data: 'new' });
  expect([answers, workers.length, workers[0].asked]).toEqual([['c new'], 1, ['a', 'c']]);
});

test('a long search that nobody waits for is ended, and a cancelled question gets no answer', () => {
  const { thread, answers } = askAll('a', 'b');
  vi.runAllTimers();
  expect([workers[0].isTerminated, workers[1].asked]).toEqual([true, ['b']]);
  thread.cancel();
  workers[1].onmessage({ data: 'late' });
  expect(answers).toEqual([]);
});
