import { expect, test } from 'vitest';
import { problemsInLog } from '../../src/shader/problems.ts';

const read = (log: string) =>
  problemsInLog(log, 10).map(({ severity, kind, line, detail }) => [severity, kind, line, detail]);

test('a browser’s log gives each problem once, on its line', () => {
  const error = "ERROR: 0:3: 'oops' : undeclared identifier\n";
  expect(read(`${error}${error}WARNING: 0:4: '/' : Divide by zero\n\0`)).toEqual([
    ['error', 'compiler', 3, "'oops' : undeclared identifier"],
    ['warning', 'compiler', 4, "'/' : Divide by zero"],
  ]);
});

test('a driver’s log is shown with no line, as it counts in text that the browser has rewritten', () => {
  const mesa = '0:7(12): error: array size must be > 0';
  expect(read(mesa)).toEqual([['error', 'compiler', null, mesa]]);
});

test('an error past the author’s last line is an open brace or a missing mainImage', () => {
  expect(read("ERROR: 0:12: '{' : syntax error")).toEqual([['error', 'unfinished', 10, '']]);
  expect(read("ERROR: 0:12: 'mainImage' : no matching overloaded function found")).toEqual([
    ['error', 'entry', null, ''],
  ]);
});

test('a channel hides the errors that follow from it', () => {
  const log =
    "ERROR: 0:2: 'iChannel0' : undeclared identifier\nERROR: 0:2: 'texture' : no matching overloaded function";
  expect(read(log)).toEqual([['error', 'channel', 2, 'iChannel0']]);
});

test('Firefox’s words for a missing shade() are understood', () => {
  const log = "ERROR: Undefined function 'shade()' used in the following call chain:main)";
  expect(read(log)).toEqual([['error', 'entry', null, '']]);
});
