import type { WebGLRenderer } from 'pixi.js';
import type { StageUniforms } from '../uniforms.ts';
import type { Material } from './material.ts';

/** The passes follow these themselves, block by block. */
const PER_BLOCK = ['jfso_nowTicks', 'jfso_glideRows', 'jfso_usedHolds'];

/** These change from frame to frame or from piece to piece. */
const ANIMATED = [
  'iTime',
  'iTimeDelta',
  'iLoopTime',
  'iFrame',
  'iFrameRate',
  'iDate',
  'iMouse',
  'iLastClear',
  'iClearedRows',
  'iLastLock',
  'iStackHeight',
];

/** What a material's picture depends on, besides its geometry. */
export interface Inputs {
  /** Whether it reads an input that changes from frame to frame. */
  readonly isAnimated: boolean;
  /** Whether one of those differs from the last call. */
  hasMoved(): boolean;
  /** Whether any other does: a tuned value, the palette or the level. */
  isRetuned(): boolean;
}

export function trackInputs(renderer: WebGLRenderer, material: Material, shared: StageUniforms): Inputs {
  const { uniformData } = renderer.shader._getProgramData(material.shader.glProgram);
  const inputs = [shared, material.tunables].flatMap((group) => {
    const values = group.uniforms as unknown as Record<string, number | Float32Array>;
    return Object.keys(values)
      .filter((name) => name in uniformData && !PER_BLOCK.includes(name))
      .map((name) => ({
        name,
        values,
        isAnimated: ANIMATED.includes(name),
        seen: new Float64Array((values[name] as Float32Array).length ?? 1).fill(Number.NaN),
      }));
  });

  function hasChanged(animated: boolean): boolean {
    let isNew = false;
    for (let i = 0; i < inputs.length; i++) {
      const { name, values, isAnimated, seen } = inputs[i];
      if (isAnimated !== animated) continue;
      const value = values[name];
      // One variable for both cases would box each number.
      if (typeof value === 'number') {
        isNew ||= seen[0] !== value;
        seen[0] = value;
      } else {
        for (let part = 0; part < seen.length; part++) isNew ||= seen[part] !== value[part];
        seen.set(value);
      }
    }
    return isNew;
  }

  return {
    isAnimated: inputs.some(({ isAnimated }) => isAnimated),
    hasMoved: () => hasChanged(true),
    isRetuned: () => hasChanged(false),
  };
}
