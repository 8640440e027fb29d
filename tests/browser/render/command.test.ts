import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { builtCommand } from '../support/command.ts';
import { describeVideo } from '../support/video.ts';

const { folder, run: render } = builtCommand('render');
const image = (body) => `void mainImage(out vec4 color, vec2 at) {\n${body}\n}`;

function pixelOf(path, x, y) {
  const { data, width } = PNG.sync.read(readFileSync(join(folder, path)));
  return [...data.subarray((y * width + x) * 4, (y * width + x + 1) * 4)];
}

function shadertoy(bufferBody) {
  const inputs = [{ type: 'buffer', id: '4dXGR8', channel: 0 }];
  const renderpass = [
    { type: 'image', inputs, code: image('color = texelFetch(iChannel0, ivec2(at), 0);') },
    { type: 'buffer', inputs, outputs: [{ id: '4dXGR8' }], code: image(bufferBody) },
  ];
  return JSON.stringify({ renderpass });
}

test('several files go to a folder, and one that fails is named with its line while the others are drawn', async () => {
  const files = {
    'clock.frag': image('color = vec4(float(iFrame), iTime * 600.0, iResolution.x, 255.0) / 255.0;'),
    'typo.frag': image('color.x = oops;'),
    'typo.json': shadertoy('color.x = oops;'),
    'endless.frag': image('color = vec4(0); while (color.x < 1.0) color.y += at.x;'),
    'cut.json': '{"Shader":',
    'clock.json': shadertoy('color = texelFetch(iChannel0, ivec2(at), 0) + 0.2;'),
  };
  const line = `${Object.keys(files).join(' ')} --out all --size 32x16 --frames 4 --scene none`;
  const { code, stderr } = await render(line, files);
  expect(stderr.trim().split('\n')).toEqual([
    "typo.frag:2: 'oops' : undeclared identifier",
    "typo.json:2: Buffer A: 'oops' : undeclared identifier",
    expect.stringMatching(/^endless\.frag:2: This loop looks endless/),
    expect.stringMatching(/^cut\.json:1: Its JSON is damaged/),
  ]);
  expect(code).toBe(1);
  expect(readdirSync(join(folder, 'all'))).toEqual(['clock-2.png', 'clock.png']);
  expect(pixelOf('all/clock.png', 16, 8)).toEqual([3, 30, 32, 255]);
  expect(pixelOf('all/clock-2.png', 16, 8)).toEqual([204, 204, 204, 255]);
});

test('a screen reads the full well', async () => {
  const files = {
    'floor.frag': `#pragma channel 1 board\n${image('color = vec4(texelFetch(iChannel1, ivec2(at), 0).a);')}`,
  };
  expect((await render('floor.frag --layer screen --out floor.png --size 10x20', files)).code).toBe(0);
  expect([pixelOf('floor.png', 0, 0), pixelOf('floor.png', 9, 19)]).toEqual(Array(2).fill([255, 255, 255, 255]));
});

test('a replay becomes a video of 60 frames a second', async () => {
  const files = { 'game.json': readFileSync('tests/samples/replay-v1-modern.json', 'utf8') };
  expect((await render('game.json --out game.mp4 --size 160x90 --frames 12', files)).code).toBe(0);
  const video = await describeVideo(readFileSync(join(folder, 'game.mp4')));
  expect(video).toEqual({ format: 'MP4', size: [160, 90], frames: 12, hertz: 60 });
});

test('a match is drawn with both its wells', async () => {
  const files = { 'match.json': readFileSync('tests/samples/match-v1.json', 'utf8') };
  expect((await render('match.json --out match.png --size 320x180', files)).code).toBe(0);
  const brightest = (fromX) =>
    Math.max(...Array.from({ length: 160 }, (_, x) => pixelOf('match.png', fromX + x, 60)[2]));
  expect(Math.min(brightest(0), brightest(160))).toBeGreaterThan(200);
});

test('a file that is not there is a usage error', async () => {
  const stderr = 'jfso: cannot read gone.frag: there is no such file\n';
  expect(await render('gone.frag --out gone.png')).toEqual({ code: 2, stdout: '', stderr });
});

test('SIGTERM ends the command, and no further file is drawn', async () => {
  const files = Object.fromEntries([...'abcdef'].map((name) => [`${name}.frag`, image('color = vec4(1);')]));
  const line = `${Object.keys(files).join(' ')} --out cut --size 8x8 --frames 30 --scene none`;
  const { code } = await render(line, files, (child) => child.stdout.once('data', () => child.kill()));
  expect(code).not.toBe(0);
  expect(readdirSync(join(folder, 'cut'))).not.toContain('f.png');
});
