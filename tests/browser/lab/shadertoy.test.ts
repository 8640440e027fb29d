import { expect, test } from 'vitest';
import { button, run, snapshot } from '../support/page.ts';
import { stored } from '../support/play.ts';
import { expectPixel, GREEN, openLab, pixel, RED, write } from './support.ts';

const MAIN = 'void mainImage(out vec4 O, in vec2 U)';
const GREEN_BACKDROPS = {
  'with an alpha of 0': `${MAIN} { O = vec4(0, 1, 0, 0); }`,
  'with a BOM, CRLF, odd spaces and its own version and precision': `\uFEFF#version 300 es\r\n#extension GL_OES_standard_derivatives : enable\r\nprecision mediump float;\r\n// 霓虹 é\r\n${MAIN}\u00a0{ O = vec4(0, 1, 0, 1); }`,
  'with every Shadertoy input': `${MAIN} {\n#if HW_PERFORMANCE == 1\nO = vec4(0, U == gl_FragCoord.xy && iFrameRate > 0. && iResolution.z == 1. && iDate.x > 2000. && iTime + iTimeDelta + iMouse.x + float(iFrame) >= 0. && iSampleRate > 0., 0, 1);\n#endif\n}`,
  'with the inputs declared again': `uniform vec3 iResolution;\nuniform float iTime, iTimeDelta;\nuniform sampler2D iChannel0;\n${MAIN} { O = vec4(0, iResolution.x > 9., iTime * 0., 1); }`,
  'with a channel that is switched off': `${MAIN} {\n#if 0\nO = texture(iChannel0, U);\n#endif\nO = vec4(0, 1, 0, 1); // iChannel1\n}`,
  'with macros for our own words': `#define color 1.\n#define fragCoord 0.\n#define main\n#define HW_PERFORMANCE 0\n${MAIN} { O = vec4(fragCoord, color, 0, 1); }`,
  'with names that we use too': `const float iLevel = 1.;\nfloat iLoopTime(float jfso_color) { return jfso_color; }\nstruct Block { float shade; };\nfloat SHADER_NAME, jfso_image;\n#pragma parameter constructor "c" 1 0 1\n${MAIN} { O = vec4(0, iLoopTime(iLevel) * constructor, 0, 1); }`,
  'golfed, as a macro': '#define mainImage(O,u) for(float i;i++<4.;O.g+=.25)',
  'golfed, with commas':
    'void mainImage(out vec4 O,vec2 I){float i,z;for(O*=i;z=.5,i++<8.;)for(int k;k++<2;O.g+=z/8.);}',
  'that marches rays, with loops kept rolled by iFrame': `#define ZERO (min(iFrame,0))
    #define AA 2
    #define R iResolution.xy
    #define rot(a) mat2(cos(a + vec4(0, 33, 11, 0)))
    struct Hit { float t; int id; };
    const vec3[2] COLORS = vec3[](vec3(1, 0, 0), vec3(0, 1, 0));
    float map(vec3 p) { p.xy *= rot(iTime); return 4. - length(p); }
    Hit march(in vec3 rd) {
      float t = 0.;
      for (int i = ZERO; i < 128 && t < 20.; i++) { float h = map(rd * t); if (abs(h) < 1e-3) return Hit(t, 1); t += h * .5; }
      return Hit(t, 0);
    }
    ${MAIN} {
      O = vec4(0);
    #if AA > 1
      for (int m = ZERO; m < AA; m++)
      for (uint n = 0u; n < uint(AA); ++n) {
    #else
      {
    #endif
        Hit hit = march(normalize(vec3((2. * U - R) / R.y, 1)));
        switch (hit.id) { case 1: O.rgb += COLORS[hit.id] * step(0., fwidth(hit.t)) / float(AA * AA); break; default: discard; }
      }
    }`,
  'that only adds to its colour, and has sound too': `vec2 mainSound(int samp, float time) { return vec2(0); }\n${MAIN} { O += vec4(0, 1, 0, 0); return; }`,
  'wrapped for supersampling': `#define mainImage inner(out vec4 O, vec2 U); ${MAIN} { inner(O, U); O = O.grba; } void inner\nvoid mainImage(out vec4 c, vec2 p) { c = vec4(1, 0, 0, 1); }`,
};

test('Shadertoy pastes run as they are, and one that needs a channel is told so', async () => {
  const page = await openLab();
  await button(page, 'No blocks').click();
  // Pasted into the block shader, it goes to its own tab.
  expect(await write(page, `${MAIN} { O = vec4(1, 0, 0, 1); }`)).toEqual([]);
  await expectPixel(page, RED);
  expect(await button(page, 'Backdrop').getAttribute('aria-pressed')).toBe('true');
  expect((await stored(page, 'jfso.drafts')).drafts.map(({ layer }) => layer)).toEqual(['backdrop']);

  for (const [name, source] of Object.entries(GREEN_BACKDROPS)) {
    // So that the last paste’s picture cannot pass for this one’s.
    await write(page, `${MAIN} { O = vec4(0, 0, 1, 1); }`);
    expect(await write(page, source), name).toEqual([]);
    expect(await pixel(page), name).toEqual(GREEN);
  }
  expect(await write(page, `${MAIN} {\n  O = texture(iChannel4, U);\n}`)).toEqual([
    expect.stringMatching(/^Line 2 This shader needs iChannel4/),
  ]);
  expect(await write(page, `uniform sampler2D noise;\n${MAIN} { O = texture(noise, U); }`)).toEqual([
    expect.stringMatching(/^Line 1 noise needs a texture/),
  ]);
  expect(await write(page, 'void main() {}')).toEqual([expect.stringMatching(/needs a function void mainImage/)]);

  await write(page, `${MAIN} { O = vec4(step(.5, iMouse.xy / iResolution.xy), iMouse.z > 0., 1); }`);
  await page.locator('.stage').hover({ position: { x: 5, y: 5 } });
  await page.mouse.down();
  expect(await pixel(page)).toEqual([0, 255, 255]);
  await page.mouse.up();
  expect(await pixel(page)).toEqual(GREEN);

  await write(page, `${MAIN} { O = vec4(iLevel / 255., iStackHeight, iLastClear.x / 255., 1); }`);
  await button(page, 'Bot').click();
  await run(page, 3000, 20);
  const [level, height, cleared] = await pixel(page, 0.02, 0.98);
  const game = await snapshot(page);
  expect([level, Math.round((height / 255) * 20)]).toEqual([
    game.level,
    game.board.filter((row) => /\w/.test(row)).length,
  ]);
  expect(cleared).toBeGreaterThan(0);
});
