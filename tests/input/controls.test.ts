import { expect, test } from 'vitest';
import { RULES_NAMES } from '../../src/engine/rules/rule-sets.ts';
import { bindingsOf, commandsFor, controlOfKey } from '../../src/input/bindings.ts';
import { createControls } from '../../src/input/controls.ts';
import { Pad } from '../../src/input/gamepads.ts';
import { createPadControls } from '../../src/input/pad-controls.ts';

function recorded() {
  const heard = [];
  return {
    heard,
    controls: createControls((command, isDown, ms) => heard.push(`${isDown ? '+' : '-'}${command}@${ms}`)),
  };
}

test('a press whose release was lost still counts as a press', () => {
  const { heard, controls } = recorded();
  controls.down('KeyX', 'rotateCw', 1);
  controls.down('KeyX', 'rotateCw', 2);
  expect(heard).toEqual(['+rotateCw@1', '-rotateCw@2', '+rotateCw@2']);
});

test.each(RULES_NAMES)('the default controls of %s have no conflict', (rules) => {
  const bindings = bindingsOf(rules, {});
  const controls = Object.values(bindings).flat();
  expect(controls.filter((control) => commandsFor(bindings, control).length !== 1)).toEqual([]);
});

test('on a layout with no Latin letters, P and R are where QWERTY has them', () => {
  expect(controlOfKey(bindingsOf('neon', {}), { code: 'KeyP', key: 'з' })).toBe('LetterP');
});

test('a hard drop just after a side is late but not lost, and keeps its order', () => {
  const { heard, controls } = recorded();
  const pad = createPadControls(
    controls,
    () => bindingsOf('modern', {}),
    () => 'all',
  );
  const edge = (button, isDown, timeMs) => pad.handle({ type: 'button', button, isDown, byStick: false, timeMs });
  edge(Pad.Left, true, 0);
  edge(Pad.Left, false, 50);
  edge(Pad.Up, true, 70);
  edge(Pad.B, true, 100);
  expect(heard.slice(2)).toEqual(['+hardDrop@100', '-hardDrop@100', '+rotateCw@100']);
});
