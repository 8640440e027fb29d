import { expect, test } from 'vitest';
import { BLOCK_FIELDS, INPUTS } from '../../../../src/pages/lab/editor/words.ts';
import { UNIFORM_NAMES } from '../../../../src/shader/prepare.ts';
import { labText } from '../../../../src/text/lab.ts';

const declared = (inputs) => inputs.map(({ type, name }) => `${type} ${name}`).join(', ');

test('the reference gives each input its type', () => {
  expect(declared(BLOCK_FIELDS)).toBe(
    'vec2 pos, float edge, float pixel, vec3 color, float label, float labelEdge, int state, float age, vec2 cell, ' +
      'int kind, float pieceEdge',
  );
  expect(declared(INPUTS.block)).toBe(
    'float iTime, float iLoopTime, float iTimeDelta, int iFrame, float iFrameRate, vec3 iResolution, vec4 iMouse, ' +
      'vec4 iDate, float iLevel, float iStackHeight, vec2 iLastClear, int iClearedRows, vec4 iLastLock, ' +
      'vec4 iWell, vec4 gl_FragCoord, float iHalo, ' +
      'int FALLING, int LOCKED, int GHOST, int PREVIEW',
  );
});

test('the reference lists every uniform, and explains every input', () => {
  expect(INPUTS.backdrop.map(({ name }) => name)).toEqual(expect.arrayContaining(UNIFORM_NAMES));
  expect([...BLOCK_FIELDS, ...INPUTS.block].filter(({ meaning }) => !labText.value.meanings[meaning])).toEqual([]);
});
