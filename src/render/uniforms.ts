import { UniformGroup } from 'pixi.js';
import { COLS, ROWS } from '../engine/pieces.ts';
import { channelsOf, type Palette } from './palette.ts';

const LOOP_SECONDS = 1000;
/** As SECONDS_PER_TICK in shaders/stage/quad.glsl. */
const TICKS_PER_MS = 10;
const KINDS = 8;
/** In cells, where a palette has no corners of its own. */
const CORNER_RADIUS = 0.13;
/** As in shaders/stage/quad.glsl. */
export const MAX_WELLS = 8;
/** What `iLastClear.y` and `iLastLock.w` hold before the first clear and lock. */
export const LONG_AGO_SECONDS = 1000;

function layout() {
  return {
    iResolution: { type: 'vec3<f32>', value: new Float32Array([1, 1, 1]) },
    iTime: { type: 'f32', value: 0 },
    iTimeDelta: { type: 'f32', value: 0 },
    iFrameRate: { type: 'f32', value: 60 },
    iFrame: { type: 'i32', value: 0 },
    iMouse: { type: 'vec4<f32>', value: new Float32Array(4) },
    iDate: { type: 'vec4<f32>', value: new Float32Array(4) },
    iLoopTime: { type: 'f32', value: 0 },
    iLevel: { type: 'f32', value: 1 },
    iStackHeight: { type: 'f32', value: 0 },
    iLastClear: { type: 'vec2<f32>', value: new Float32Array([0, LONG_AGO_SECONDS]) },
    iClearedRows: { type: 'i32', value: 0 },
    iLastLock: { type: 'vec4<f32>', value: new Float32Array([0, 0, 0, LONG_AGO_SECONDS]) },
    iWell: { type: 'vec4<f32>', value: new Float32Array(4) },
    jfso_nowTicks: { type: 'i32', value: 0 },
    jfso_wells: { type: 'vec3<f32>', size: MAX_WELLS, value: new Float32Array(MAX_WELLS * 3) },
    jfso_glideRows: { type: 'f32', size: MAX_WELLS, value: new Float32Array(MAX_WELLS) },
    jfso_usedHolds: { type: 'i32', value: 0 },
    jfso_colors: { type: 'vec3<f32>', size: KINDS, value: new Float32Array(KINDS * 3) },
    jfso_corners: { type: 'vec4<f32>', size: KINDS, value: new Float32Array(KINDS * 4) },
  } satisfies ConstructorParameters<typeof UniformGroup>[0];
}

/** The uniforms that every program of a stage shares. See shaders/stage/uniforms.glsl. */
export type StageUniforms = UniformGroup<ReturnType<typeof layout>>;

const PUBLIC_NAMES = Object.keys(layout()).filter((name) => !name.startsWith('jfso_')) as (keyof ReturnType<
  typeof layout
>)[];

export function createStageUniforms(): StageUniforms {
  return new UniformGroup(layout());
}

/** Copies what a user's shader can read. */
export function copyUniforms({ uniforms: from }: StageUniforms, { uniforms: to }: StageUniforms): void {
  for (let i = 0; i < PUBLIC_NAMES.length; i++) {
    const name = PUBLIC_NAMES[i];
    const value = from[name];
    if (typeof value === 'number') (to[name] as number) = value;
    else (to[name] as Float32Array).set(value);
  }
}

/** For a picture that has this share of the canvas's width and height. */
export function scaleUniforms({ uniforms: { iResolution, iMouse, iWell } }: StageUniforms, scale: number): void {
  for (let i = 0; i < 2; i++) iResolution[i] = Math.ceil(iResolution[i] * scale);
  for (let i = 0; i < 4; i++) {
    iMouse[i] *= scale;
    iWell[i] *= scale;
  }
}

/** A 32-bit count that wraps. Only differences of it are used, which holds for 59 hours. */
export function ticksOf(timeMs: number): number {
  return (timeMs * TICKS_PER_MS) | 0;
}

export function setShaderTime({ uniforms }: StageUniforms, seconds: number, deltaSeconds: number): void {
  uniforms.iTime = seconds;
  uniforms.iTimeDelta = deltaSeconds;
  if (deltaSeconds > 0) uniforms.iFrameRate = 1 / deltaSeconds;
  uniforms.iLoopTime = seconds % LOOP_SECONDS;
}

/** `iWell` counts from the canvas's bottom, so call this when either the wells or the canvas's size have changed. */
export function updateWell({ uniforms: { iWell, iResolution, jfso_wells } }: StageUniforms): void {
  const [xPx, yPx, cellPx] = jfso_wells;
  iWell.set([xPx, cellPx && iResolution[1] - yPx - ROWS * cellPx, COLS * cellPx, ROWS * cellPx]);
}

export function setPalette({ uniforms }: StageUniforms, { colors, corners }: Palette): void {
  uniforms.jfso_colors.set(colors.flatMap(channelsOf));
  uniforms.jfso_corners.fill(CORNER_RADIUS).set(corners?.flat() ?? []);
}
