import { afterEach, expect, test, vi } from 'vitest';
import { Pad, startGamepads } from '../../src/input/gamepads.ts';

afterEach(() => vi.unstubAllGlobals());

/** `poll` takes, for each pad, the buttons that are down, or null if it is not plugged in. */
function plugged() {
  let pads = [];
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('navigator', { getGamepads: () => pads });
  const gamepads = startGamepads();
  const padOf = (down) => ({
    axes: [],
    buttons: Array.from({ length: 17 }, (_, i) => ({ pressed: down.includes(i) })),
  });
  return {
    poll(...downs) {
      pads = downs.map((down) => down && padOf(down));
      gamepads.poll(0);
    },
    hear(index) {
      const heard = [];
      const textOf = ({ type, pad, button, isDown }) =>
        type === 'button' ? `${pad}:${isDown ? '+' : '-'}${button}` : type;
      gamepads.listen((event) => void heard.push(textOf(event)), index);
      return heard;
    },
  };
}

test('a listener to one pad hears only it, and a listener to all hears a shared button go down and up once', () => {
  const { poll, hear } = plugged();
  const [first, second, all] = [hear(0), hear(1), hear()];
  poll([Pad.Start], [Pad.Start]);
  poll([], [Pad.Start, Pad.A]);
  poll([], [Pad.A]);
  expect(first).toEqual(['0:+9', '0:-9']);
  expect(second).toEqual(['1:+9', '1:+0', '1:-9']);
  expect(all).toEqual(['0:+9', '1:+0', '1:-9']);
});

test('a pad that is pulled out releases its buttons, and then says so once', () => {
  const { poll, hear } = plugged();
  const all = hear();
  poll([], [Pad.Left]);
  poll([], null);
  poll([]);
  expect(all).toEqual(['1:+14', '1:-14', 'unplugged']);
});
