import { expect, test } from 'vitest';
import { RULES_NAMES } from '../../src/engine/rules/rule-sets.ts';
import {
  bindingsOf,
  commandOfButton,
  commandsFor,
  controlOfKey,
  withControl,
  workingControls,
} from '../../src/input/bindings.ts';
import { createControls } from '../../src/input/controls.ts';
import { Pad } from '../../src/input/gamepads.ts';
import { createPadControls } from '../../src/input/pad-controls.ts';
import { FIRST_EXTRA } from '../../src/input/pad-layout.ts';

const modern = (rebound = {}, freeCtrl = false) => bindingsOf('modern', { bindings: { modern: rebound }, freeCtrl });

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
  const bindings = bindingsOf(rules, { bindings: {} });
  const controls = Object.values(bindings).flat();
  expect(controls.filter((control) => commandsFor(bindings, control).length !== 1)).toEqual([]);
});

test('on a layout with no Latin letters, P and R are where QWERTY has them', () => {
  expect(controlOfKey(bindingsOf('neon', { bindings: {} }), { code: 'KeyP', key: 'з' })).toBe('LetterP');
});

function withPad(hasRollGuard = true) {
  const { heard, controls } = recorded();
  const pad = createPadControls(
    controls,
    () => modern(),
    () => 'all',
    () => hasRollGuard,
  );
  const edge = (button, isDown, timeMs, byStick = false) =>
    pad.handle({ type: 'button', button, isDown, byStick, timeMs });
  return { heard, edge, presses: () => heard.filter((text) => text.startsWith('+')) };
}

test('a hard drop just after a side is late but not lost, and keeps its order', () => {
  const { heard, edge } = withPad();
  edge(Pad.Left, true, 0);
  edge(Pad.Left, false, 50);
  edge(Pad.Up, true, 70);
  edge(Pad.B, true, 100);
  expect(heard.slice(2)).toEqual(['+hardDrop@100', '-hardDrop@100', '+rotateCw@100']);
});

test('a bouncing Up drops one piece, and a quick second press drops another', () => {
  const { edge, presses } = withPad();
  for (const [index, timeMs] of [0, 8, 16, 200, 233, 250, 300].entries()) edge(Pad.Up, index % 2 === 0, timeMs);
  expect(presses()).toEqual(['+hardDrop@0', '+hardDrop@300']);
});

test.each([
  [true, ['+left@0']],
  [false, ['+left@0', '+hardDrop@200']],
])('with the d-pad guard set to %s, Up under a held side gives %j', (hasRollGuard, expected) => {
  const { edge, presses } = withPad(hasRollGuard);
  edge(Pad.Left, true, 0);
  edge(Pad.Up, true, 200);
  expect(presses()).toEqual(expected);
});

test('a d-pad that is reported as the stick too moves once', () => {
  const { edge, presses } = withPad();
  edge(Pad.Left, true, 5);
  edge(Pad.Left, true, 5, true);
  expect(presses()).toEqual(['+left@5']);
});

test('a second control of a command acts, and the command is down until both are up', () => {
  const { heard, controls } = recorded();
  controls.down('ArrowUp', 'rotateCw', 1);
  controls.down('KeyX', 'rotateCw', 2);
  controls.up('KeyX', 3);
  controls.up('ArrowUp', 4);
  expect(heard).toEqual(['+rotateCw@1', '-rotateCw@2', '+rotateCw@2', '-rotateCw@4']);
});

test('Ctrl is a default key only where it has not been freed, and can be bound anywhere', () => {
  expect(modern().rotateCcw).toEqual(['KeyZ', 'ControlLeft', 'ControlRight', 'Pad0']);
  expect(modern({}, true).rotateCcw).toEqual(['KeyZ', 'Pad0']);
  expect(modern({ rotateCcw: ['ControlLeft'] }, true).rotateCcw).toEqual(['ControlLeft']);
});

test('a key bound anew is taken from every other command, by its place or its letter', () => {
  expect(withControl(modern(), 'hold', ['KeyZ', 'LetterZ']).rotateCcw).toEqual(['ControlLeft', 'ControlRight', 'Pad0']);
  expect(withControl(modern(), 'undo', ['KeyR', 'LetterR'])).toEqual({
    undo: ['LetterU', 'Pad6', 'KeyR'],
    restart: ['Pad8'],
  });
  expect(withControl(modern(), 'restart', ['KeyR', 'LetterR'])).toEqual({ restart: ['LetterR', 'Pad8'] });
});

test('a control that loses a conflict, or a letter whose key has another use, does not work', () => {
  const qwertz = new Map([['KeyZ', 'y']]);
  expect(workingControls(modern({ left: ['KeyA'] }), 'rotate180', new Map())).toEqual(['Pad3']);
  expect(workingControls(modern({ hold: ['KeyU'] }), 'undo', new Map())).toEqual(['Pad6']);
  expect(workingControls(modern(), 'redo', qwertz)).toEqual(['Pad7']);
  expect(workingControls(modern(), 'redo', new Map())).toEqual(['LetterY', 'Pad7']);
});

test('a stored binding keeps a button that a tool has by default, with no conflict', () => {
  expect(commandsFor(modern({ hold: ['Pad6'] }), 'Pad6')).toEqual(['hold']);
});

test('button 12 of a pad with another mapping is no d-pad, but keeps what it was bound to by hand', () => {
  expect(commandOfButton(modern(), FIRST_EXTRA)).toBe(undefined);
  expect(commandOfButton(modern({ hold: ['Pad12'] }), FIRST_EXTRA)).toBe('hold');
});
