import { afterEach, expect, test, vi } from 'vitest';
import { Pad, startGamepads } from '../../src/input/gamepads.ts';

afterEach(() => vi.unstubAllGlobals());

/** `poll` takes, for each pad, the buttons that are down, or null if it is not plugged in. */
function plugged(onPress) {
  let pads = [];
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('navigator', { getGamepads: () => pads });
  const gamepads = startGamepads(onPress);
  const padOf = (down) => ({
    mapping: 'standard',
    axes: [],
    buttons: Array.from({ length: 17 }, (_, i) => ({ pressed: down.includes(i) })),
  });
  return {
    listen: gamepads.listen,
    /** One pad with ten axes and no standard mapping. */
    pollOther(axes, down = []) {
      pads = [{ ...padOf(down), mapping: '', axes: Object.assign(Array(10).fill(0), axes) }];
      gamepads.poll(0);
    },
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

test.each([
  ['axes 6 and 7', [{}, { 6: -1 }, { 6: -1, 7: -1 }, { 6: 1 }, { 7: 1 }, {}]],
  ['a hat on axis 9', [9 / 7, 5 / 7, 1, -3 / 7, 1 / 7, 23 / 7].map((value) => ({ 9: value }))],
])('a d-pad on %s is read as the d-pad', (_, states) => {
  const { pollOther, hear } = plugged();
  const heard = hear();
  for (const axes of states) pollOther(axes);
  expect(heard.join(' ')).toBe('0:+14 0:+12 0:-14 0:-12 0:+15 0:-15 0:+13 0:-13');
});

test('with no standard mapping, buttons 12 to 15 are not the d-pad, and other axes are buttons', () => {
  const { pollOther, hear } = plugged();
  const heard = hear();
  pollOther({}, [0, 12]);
  pollOther({ 3: 1 }, [0, 12]);
  expect(heard).toEqual(['0:+0', '0:+32', '0:+39']);
});

test('an axis that rests at one end presses nothing', () => {
  const { pollOther, hear } = plugged();
  const heard = hear();
  for (let poll = 0; poll < 2; poll++) pollOther({ 2: -1, 6: -1, 7: 1, 9: -1 });
  expect(heard).toEqual([]);
});

test('a press is reported, to wake the sound, even if a listener takes it', () => {
  const onPress = vi.fn();
  const { poll, listen } = plugged(onPress);
  listen(() => true);
  poll([Pad.Start]);
  poll([]);
  expect(onPress).toHaveBeenCalledTimes(1);
});
