// Both ends of the thread in which the host's bots think, so that they hold up no room's messages.
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { decide, type Question } from '../../bot/decide.ts';
import type { Think } from '../../bot/opponent.ts';

const ROLE = 'jfso bots';
const UNTHREADED_MS = 10;

const decideNow = (question: Question) => decide(question, () => performance.now());

if (workerData === ROLE) parentPort?.on('message', (question) => parentPort?.postMessage(decideNow(question)));

/** The thread starts with the first question, and keeps no process alive. The more that wait, the shorter each thinks. */
export function createThinker(): Think {
  // A worker cannot load the TypeScript source, which is what runs under `npm start`.
  if (import.meta.url.endsWith('.ts')) {
    return (question, answer) => setImmediate(() => answer(decideNow({ ...question, ms: UNTHREADED_MS })));
  }
  const waiting: Parameters<Think>[] = [];
  let worker: Worker | undefined;

  function askNext(): void {
    const [[question]] = waiting;
    worker ??= new Worker(new URL(import.meta.url), { workerData: ROLE }).on('message', pass).on('error', (error) => {
      console.error('jfso: a bot has failed:', error);
      worker = undefined;
      pass(null);
    });
    worker.unref();
    worker.postMessage({ ...question, ms: (question.ms ?? Infinity) / waiting.length });
  }

  function pass(choice: ReturnType<typeof decide>): void {
    const answer = waiting.shift()?.[1];
    if (waiting.length > 0) askNext();
    answer?.(choice);
  }

  return (question, answer) => {
    if (waiting.push([question, answer]) === 1) askNext();
  };
}
