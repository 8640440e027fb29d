import { readFileSync } from 'node:fs';
import { parse } from 'valibot';
import { describe, expect, test } from 'vitest';
import { bindingsOf } from '../../../src/input/bindings.ts';
import { KEY_PRESETS, presetFor, withKeys } from '../../../src/input/key-presets.ts';
import { applyTtc } from '../../../src/pages/ttc/apply-ttc.ts';
import { listChanges } from '../../../src/pages/ttc/changes.ts';
import { codesOf } from '../../../src/pages/ttc/key-codes.ts';
import { readTtc } from '../../../src/pages/ttc/read-ttc.ts';
import { SETTINGS_FORMAT } from '../../../src/storage/settings.ts';
import { configOf } from './support.ts';

const settingsOf = (fields = {}) => parse(SETTINGS_FORMAT.schema, fields);
const read = (content) => readTtc(new Blob([content]));
const sample = (name) => readFileSync(`tests/samples/${name}`);

async function imported(content, before = {}) {
  const { settings, leftOut } = applyTtc(settingsOf(before), (await read(content)).ttc);
  expect(settingsOf(settings)).toEqual(settings);
  return { ...settings, leftOut, keys: bindingsOf('modern', settings) };
}

describe('handling', () => {
  test('goes from frames to milliseconds, with its switches', async () => {
    expect((await imported(configOf())).handling).toEqual({
      ...{ das: 128, arr: 5, softDrop: 0, dasCut: 33, dropGuard: 0 },
      ...{ prefer: 'drop', keepDas: true, softDropGuard: false, countdownTaps: true },
    });
  });

  test.each([
    [{ sdf: 6 }, { softDrop: 56 }],
    [{ sdf: 40 }, { softDrop: 8 }],
    [{ das: '6.5' }, { das: 108 }],
    [{ das: 60 }, { das: 1000 }],
    [{ arr: 0.01 }, { arr: 1 }],
    [{ safelock: true }, { dropGuard: 100 }],
    [{ may20g: false }, { prefer: 'neither' }],
    [{ cancel: true }, { keepDas: false }],
  ])('%j gives %j', async (given, handling) => {
    expect((await imported(configOf(given), { handling: { dropGuard: 0 } })).handling).toMatchObject(handling);
  });

  test('keeps what an older file lacks', async () => {
    const before = { initialActions: true, handling: { prefer: 'side', keepDas: true, dropGuard: 50 } };
    const older = JSON.stringify({ handling: { arr: 0, das: 6, sdf: 20, safelock: true } });
    expect(await imported(older, before)).toMatchObject({ ...before, bindings: {}, leftOut: [] });
  });

  test.each([
    ['hold', 'hold', true, false, []],
    ['off', 'off', false, false, []],
    ['tap', 'off', false, true, [{ kind: 'initialModes' }]],
  ])('takes an IRS of %s and an IHS of %s', async (irs, ihs, initialActions, countdownTaps, leftOut) => {
    expect(await imported(configOf({ irs, ihs }))).toMatchObject({
      initialActions,
      handling: { countdownTaps },
      leftOut,
    });
  });
});

describe('keys', () => {
  test('replace the keyboard’s, and leave the pad’s buttons', async () => {
    expect((await imported(configOf())).keys).toMatchObject({
      left: ['KeyJ', 'Pad14'],
      right: ['KeyL', 'Pad15'],
      softDrop: ['Semicolon', 'Pad13'],
      rotateCw: ['KeyS', 'NumpadAdd', 'Pad1'],
      rotate180: ['Pad3'],
      pause: ['LetterP', 'Escape', 'Pad9'],
      restart: ['KeyT', 'Pad8'],
    });
  });

  test('that cannot be carried over are named, and a needed command keeps those that are still free', async () => {
    const given = { moveLeft: ['TAB'], hardDrop: [''], hold: ['KEYP', 'KEYL', 'KEYH'], rotate180: ['ARROWLEFT'] };
    const before = { bindings: { modern: { left: ['ArrowLeft', 'KeyN'] } } };
    const { keys, leftOut } = await imported(configOf({}, given), before);
    expect(keys).toMatchObject({
      left: ['KeyN'],
      hardDrop: ['Space', 'Pad12'],
      pause: ['Escape', 'Pad9'],
      askHint: ['Pad2'],
    });
    expect(leftOut).toEqual([
      { kind: 'unknownKey', key: 'TAB', command: 'left' },
      { kind: 'noKey', command: 'left' },
      { kind: 'noKey', command: 'hardDrop' },
      { kind: 'sharedKey', key: 'KeyL', command: 'hold' },
    ]);
  });

  test('of a style are its preset’s, whatever the custom ones are', async () => {
    const { keys } = await imported(configOf({}, { moveLeft: 3 }, 'wasd'));
    expect(keys).toMatchObject({ left: ['KeyA', 'Numpad4', 'Pad14'], rotate180: ['ArrowUp', 'Numpad2', 'Pad3'] });
  });

  test('get their case back', () => {
    const codes = 'Digit0 F12 IntlBackslash BracketRight NumpadDecimal CapsLock AltRight PageDown NonConvert'.split(
      ' ',
    );
    expect(codes.flatMap((code) => codesOf(code.toUpperCase()))).toEqual(codes);
    expect(['SHIFT', 'BUTTON_1'].map(codesOf)).toEqual([['ShiftLeft', 'ShiftRight'], []]);
  });

  test.each(Object.keys(KEY_PRESETS))('of the preset %s clash with no other, in any rule set', (preset) => {
    for (const rules of ['neon', 'classic', 'modern']) {
      const before = bindingsOf(rules, settingsOf());
      const after = { ...before, ...withKeys(before, presetFor(rules, preset)) };
      const controls = Object.values(after).flat();
      expect(controls).toEqual([...new Set(controls)]);
      expect(Object.keys(after)).toEqual(Object.keys(before));
      expect(withKeys(after, presetFor(rules, preset))).toEqual({});
    }
  });
});

test('only what reads differently is listed as a change', () => {
  const after = settingsOf({ handling: { das: 100 }, bindings: { modern: { restart: ['KeyR'], rotate180: [] } } });
  expect(listChanges(settingsOf(), after, (control) => control.replace(/^(Key|Letter)/, ''))).toEqual([
    { label: 'DAS', before: '150\u00a0ms · 9.0\u00a0F', after: '100\u00a0ms · 6.0\u00a0F' },
    { label: expect.stringContaining('180'), before: ['A'], after: [] },
  ]);
});

test('a BOM, CRLF and UTF-16 change nothing', async () => {
  const windows = `\ufeff${configOf().replaceAll('\n', '\r\n')}`;
  const plain = await read(configOf());
  expect([await read(windows), await read(Buffer.from(windows, 'utf16le'))]).toEqual([plain, plain]);
});

test.each([
  ['replay', sample('replay-v1-exported.json')],
  ['replay', sample('match-v1.json')],
  ['backup', sample('backup-v1.json')],
  ['shader', sample('look-file-v1.json')],
  ['shader', readFileSync('shaders/neon.frag')],
  ['ownFile', sample('settings-v1.json')],
  ['tetrioReplay', `{"id":null,"gamemode":"40l","replay":{"options":${configOf()},"events":[${'0,'.repeat(600_000)}`],
  ['font', 'ttcf\0\x01\0\0'],
  ['empty', ' \n'],
  ['large', configOf() + ' '.repeat(1_000_000)],
  ['broken', configOf().slice(0, -9)],
  ['otherJson', '[1]'],
  ['other', 'das=6'],
])('another file is told for what it is: %s', async (kind, content) => {
  expect(await read(content)).toEqual({ kind });
});

test.each([
  [configOf({ das: -1 }), { field: 'handling.das', value: '-1', range: [0, 60] }],
  [configOf({ arr: 'fast' }), { field: 'handling.arr', value: '"fast"', range: [0, 60] }],
  [configOf({ sdf: 0 }), { field: 'handling.sdf', value: '0', range: [1, 41] }],
  [configOf({ das: undefined }), { field: 'handling.das', value: undefined }],
  [configOf({}, {}, 'dvorak'), { field: 'controls.style', value: '"dvorak"' }],
  [configOf({}, { hold: 'KEYC' }), { field: 'controls.custom.hold', value: '"KEYC"' }],
])('a bad value is named, %#', async (content, fault) => {
  expect(await read(content)).toMatchObject({ kind: 'field', ...fault });
});
