import { afterEach, expect, test, vi } from 'vitest';
import { bindingsOf } from '../../src/input/bindings.ts';
import { createControls } from '../../src/input/controls.ts';
import { startKeyboard } from '../../src/input/keyboard.ts';

afterEach(() => vi.unstubAllGlobals());

const MENU = ['pause', 'restart'];

/** `press` presses a letter under Ctrl, and returns whether the browser is left to act on it. */
function keyboard(settings, taken) {
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('HTMLElement', class {});
  const commands = [];
  const controls = createControls((command) => commands.push(command));
  startKeyboard(
    controls,
    () => bindingsOf('modern', { bindings: {}, ...settings }),
    () => taken(commands),
  );
  const press = (key, repeat = false) =>
    window.dispatchEvent(
      Object.assign(new Event('keydown', { cancelable: true }), {
        code: `Key${key}`,
        key,
        ctrlKey: true,
        altKey: false,
        metaKey: false,
        repeat,
      }),
    );
  return { commands, press };
}

test.each([
  ['restarts in play, where Ctrl turns', {}, 'all', false, ['restart']],
  ['does nothing there if R is unbound', { bindings: { modern: { restart: [] } } }, 'all', false, []],
  ['reloads in a menu', {}, MENU, true, []],
  ['reloads in play, where Ctrl is free', { freeCtrl: true }, 'all', true, []],
])('Ctrl+R %s', (_, settings, taken, reloads, expected) => {
  const { commands, press } = keyboard(settings, () => taken);
  expect([press('R'), commands]).toEqual([reloads, expected]);
});

test('P held under Ctrl pauses, and its repeats do not print', () => {
  const { commands, press } = keyboard({}, (heard) => (heard.length > 0 ? MENU : 'all'));
  expect([press('P'), press('P', true), commands]).toEqual([false, false, ['pause']]);
});
