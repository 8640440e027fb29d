import { afterEach, expect, test, vi } from 'vitest';
import { startLiveChannel } from '../../../src/render/channels/live.ts';

afterEach(() => vi.unstubAllGlobals());

function open(source, soundOutput?) {
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('HTMLElement', class {});
  const uniforms = { jfso_nowTicks: 0 };
  const channel = startLiveChannel({ uniforms: { uniforms }, soundOutput }, source);
  const { width, height, data } = channel.texels;
  return {
    channel,
    /** One column of the next frame's texture, as the last of its passes finds it. */
    nextFrame(x) {
      uniforms.jfso_nowTicks++;
      expect(channel.refresh()).toBe(channel.refresh());
      return Array.from({ length: height }, (_, y) => data[y * width + x]);
    },
  };
}

const send = (type, more = {}) => window.dispatchEvent(Object.assign(new Event(type), { keyCode: 37, ...more }));

test('a key is held until it is let go, pressed for one frame, and toggled by each press', () => {
  const { channel, nextFrame } = open('keyboard');
  expect(channel.texels).toMatchObject({ width: 256, height: 3 });
  send('keydown');
  expect(nextFrame(37)).toEqual([255, 255, 255]);
  send('keydown', { repeat: true });
  expect(nextFrame(37)).toEqual([255, 0, 255]);
  send('blur');
  expect(nextFrame(37)).toEqual([0, 0, 255]);
  send('keydown');
  send('keyup');
  expect(nextFrame(37)).toEqual([0, 255, 0]);
  channel.stop();
  send('keydown');
  expect(nextFrame(37)).toEqual([0, 0, 0]);
});

test('audio is silent until there is sound, changes only with it, and is let go at the end', () => {
  const analyser = { getByteFrequencyData: (row) => row.fill(9), getByteTimeDomainData: (row) => row.fill(200) };
  const output = { context: { createAnalyser: () => analyser }, connect: vi.fn((node) => node), disconnect: vi.fn() };
  let isAwake = false;
  const { channel, nextFrame } = open('audio', () => (isAwake ? output : null));
  expect(channel.texels).toMatchObject({ width: 512, height: 2 });
  expect(nextFrame(511)).toEqual([0, 128]);
  isAwake = true;
  expect([nextFrame(511), nextFrame(0), channel.refresh()]).toEqual([[9, 200], [9, 200], 1]);
  channel.stop();
  expect([output.connect.mock.calls, output.disconnect.mock.calls]).toEqual([[[analyser]], [[analyser]]]);
});
