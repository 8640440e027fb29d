// How long the perfect-clear solver takes, against a plain search of the same positions. It fails if they disagree,
// or if a four-line set-up with its first bag placed takes a second.
// npm run bench:solver -- [QUEUES] [SECONDS THAT THE PLAIN SEARCH HAS FOR EACH ROW]

import { type ClearQuestion, clearQuestion, findPerfectClear } from '../src/bot/perfect-clear.ts';
import { startWorld } from '../src/engine/start.ts';
import { searchPlainly } from './support/plain-clear-search.ts';
import { printMachine, rounded } from './support/report.ts';

const [queues = 200, plainSeconds = 4] = process.argv.slice(2).map(Number);
const TARGET_MS = 1000;
const PCO = ['###.....##', '###....###', '###...####', '###....###'];
const PCO_WITH_I = ['####....##', '####...###', '####..####', '####...###'];

const POSITIONS = [
  { name: 'PCO, I placed', board: PCO_WITH_I, pieces: 3, hasTarget: true },
  { name: 'PCO, I held', board: PCO, held: 'I', pieces: 4, hasTarget: true },
  { name: 'PCO, I placed, up to 6 lines', board: PCO_WITH_I, pieces: 10, hasTarget: true },
  { name: '4 pieces placed', board: ['####......', '####......', '####......', '####......'], pieces: 6 },
  { name: '2 placed badly', board: ['.##....##.', '##......##'], pieces: 8 },
  { name: '1 placed badly', board: ['.#........', '.##.......', '..#.......'], pieces: 9 },
  { name: 'Empty board', board: [], pieces: 10 },
];

function timed<T>(run: () => T): { ms: number; value: T } {
  const startMs = performance.now();
  const value = run();
  return { ms: performance.now() - startMs, value };
}

function medianAndWorst(runs: { ms: number }[]): string {
  const times = runs.map(({ ms }) => ms).sort((one, other) => one - other);
  return `${rounded(times[times.length >> 1])} / ${rounded(times[times.length - 1])}`;
}

/** As many as it starts in its time. The last may be cut off, and then counts for less than it would take. */
function runPlainly(questions: ClearQuestion[]): { ms: number; value: boolean | null }[] {
  const untilMs = performance.now() + plainSeconds * 1000;
  const isLate = (): boolean => performance.now() > untilMs;
  return questions.flatMap((question) => (isLate() ? [] : [timed(() => searchPlainly(question, isLate))]));
}

const rows = POSITIONS.map(({ name, pieces, hasTarget, ...setUp }) => {
  const questions = Array.from({ length: queues }, (_, seed) =>
    clearQuestion(startWorld({ rules: 'modern', seed, ...setUp }), pieces),
  );
  const ours = questions.map((question) => timed(() => findPerfectClear(question).outcome));
  const plain = runPlainly(questions);
  const count = (outcome: string): number => ours.filter(({ value }) => value === outcome).length;
  const differ = plain.filter(({ value }, index) => value !== null && value !== (ours[index].value === 'possible'));
  if (differ.length > 0 || (hasTarget && ours.some(({ ms, value }) => ms > TARGET_MS || value === 'unknown')))
    process.exitCode = 1;
  return {
    position: name,
    impossible: count('impossible'),
    unknown: count('unknown'),
    solver: medianAndWorst(ours),
    plain: medianAndWorst(plain),
    'plain finished': plain.filter(({ value }) => value !== null).length,
    'solver on those': medianAndWorst(ours.slice(0, plain.length)),
    differ: differ.length,
  };
});

printMachine();
console.log(`Median / worst ms of ${queues} queues`);
console.table(rows);
