import { tmpdir } from 'node:os';
import { expect, test } from 'vitest';
import { readRequest } from '../../../src/cli/render/arguments.ts';
import { UsageError } from '../../../src/cli/usage-error.ts';

test('by default it is one frame of the board at 1280x720', () => {
  expect(readRequest(['a.frag', '--out', 'b.WEBM'])).toEqual({
    files: ['a.frag'],
    out: 'b.WEBM',
    isFolder: false,
    format: 'webm',
    widthPx: 1280,
    heightPx: 720,
    frames: 1,
    scene: 'board',
  });
});

test('several files go to a folder, and so does one if the folder exists', () => {
  expect(readRequest(['a', 'b', '--out', 'new'])).toMatchObject({ isFolder: true, format: 'png' });
  expect(readRequest(['a', '--out', tmpdir()])).toMatchObject({ isFolder: true, format: 'png' });
});

test.each([
  ['a', /--out/],
  ['--out a.png', /FILE/],
  ['a --out a.gif', /a\.gif/],
  ['a b --out a.png', /folder/],
  ['a --out a.png --size 0x9', /--size/],
  ['a --out a.png --size 640', /--size/],
  ['a --out a.png --frames 1.5', /--frames/],
  ['a --out a.png --scene storm', /board, none/],
  ['a --out a.png --layer sky', /block, backdrop, screen/],
])('render %s is a usage error that names the cause', (line, cause) => {
  expect(() => readRequest(line.split(' '))).toThrow(UsageError);
  expect(() => readRequest(line.split(' '))).toThrow(cause);
});
