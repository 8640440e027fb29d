import { expect, test } from 'vitest';
import { COPY, passOf, screenOf } from '../../shader/retroarch/support.ts';
import { openFixture } from './support.ts';

/** Red is the column and green the row from the bottom, in steps of 10. */
const RAMPS = 'void mainImage(out vec4 O, vec2 U) { O = vec4(floor(U) * 10., 200, 0) / 255.; }';
const bytes = (color, declarations) => passOf(`vec4(${color}, 0) / 255`, declarations);

/** Gives the problems of each screen, or else its bottom left and top right pixels, on a stage of 8 by 8. */
async function cornersOf(screens) {
  return (await openFixture()).evaluate(
    async ([backdrop, screens]) => {
      const lut = new OffscreenCanvas(1, 2);
      lut.getContext('2d').putImageData(new ImageData(Uint8ClampedArray.of(1, 2, 3, 255, 4, 5, 6, 255), 1), 0, 0);
      const { stage, load, draw, pixel } = await window.fixture.startLayers(8, 8, { lut: await lut.convertToBlob() });
      await load(backdrop);
      const found = {};
      for (const [name, source] of Object.entries(screens)) {
        const problems = await load(source, 'screen');
        found[name] = problems.length > 0 ? problems : [draw(), pixel(7, 7)].flat();
      }
      return { ...found, error: stage.gl.getError() };
    },
    [RAMPS, screens],
  );
}

test('a preset’s passes are scaled, sampled and named as in RetroArch, the right way up', async () => {
  const shifted = passOf('texture2D(Texture, uv + vec2(0.25, 0))');
  const named = 'uniform sampler2D OrigTexture, Pass1Texture, PassPrev1Texture, FirstTexture;';
  const red = (sampler) => `texture2D(${sampler}, uv).r * 255`;
  const [one, two] = [bytes('1, 0, 0'), bytes('2, 0, 0')];
  const sizes = bytes('InputSize, OutputSize.x', 'uniform vec2 InputSize, OutputSize;');
  expect(
    await cornersOf({
      copy: screenOf([COPY, COPY]),
      stretched: screenOf([COPY], 'scale_type0 = absolute\nscale0 = 24'),
      reduced: screenOf([COPY], '#pragma parameter SOURCE_LINES "Lines" 4 1 8'),
      sizes: screenOf([COPY, sizes], 'scale_type_x0 = absolute\nscale_x0 = 5\nscale_type_y0 = source\nscale_y0 = 3'),
      border: screenOf([shifted]),
      edge: screenOf([shifted], 'wrap_mode0 = clamp_to_edge'),
      repeat: screenOf([shifted], 'wrap_mode0 = repeat'),
      mipmap: screenOf([passOf('textureLod(Texture, uv, 3)')], 'mipmap_input0 = true'),
      float: screenOf([passOf('vec4(8)'), passOf('texture2D(Texture, uv) / 255')], 'float_framebuffer0 = true'),
      srgb: screenOf([passOf('vec4(0.001)'), passOf('texture2D(Texture, uv) * 10')], 'srgb_framebuffer0 = true'),
      names: screenOf(
        [
          one,
          two,
          bytes(
            `${red('Pass1Texture')} + ${red('OrigTexture')}, ${red('PassPrev1Texture')}, ${red('FirstTexture')}`,
            named,
          ),
        ],
        'alias0 = First',
      ),
      lut: screenOf(
        [passOf('texture2D(LUT, uv)', 'uniform sampler2D LUT;')],
        'textures = LUT\nLUT = picture:lut\nLUT_linear = false',
      ),
      slider: screenOf([bytes('GAIN, 0, 0', '#pragma parameter GAIN "Gain" 42 0 99\nuniform float GAIN;')]),
    }),
  ).toEqual({
    copy: [0, 0, 200, 70, 70, 200],
    stretched: [0, 0, 200, 70, 70, 200],
    reduced: [5, 5, 200, 65, 65, 200],
    sizes: [5, 24, 8, 5, 24, 8],
    border: [20, 0, 200, 0, 0, 0],
    edge: [20, 0, 200, 70, 70, 200],
    repeat: [20, 0, 200, 10, 70, 200],
    mipmap: [35, 35, 200, 35, 35, 200],
    float: [8, 8, 8, 8, 8, 8],
    srgb: [2, 2, 2, 2, 2, 2],
    names: [1, 2, 1, 71, 2, 1],
    lut: [4, 5, 6, 1, 2, 3],
    slider: [42, 0, 0, 42, 0, 0],
    error: 0,
  });
});

test('a fault names its pass and line, and a preset beyond the limits is refused', async () => {
  const endless = 'float spin() { float x = 0.0; while (uv.x > 0.5) x = sin(x) + 1.0; return x; }';
  const huge = (side, more = '') => `scale_type0 = absolute\nscale0 = ${side}\n${more}`;
  const sources = {
    compiler: screenOf([COPY, passOf('nothing')]),
    endless: screenOf([COPY, passOf('vec4(spin())', endless)]),
    wide: screenOf([COPY], huge(100_000)),
    memory: screenOf(
      [passOf('texture2D(FeedbackTexture, uv)', 'uniform sampler2D FeedbackTexture;')],
      huge(8192, 'float_framebuffer0 = true'),
    ),
    picture: screenOf([COPY], 'textures = MASK\nMASK = picture:gone'),
  };
  const lineOf = (name, text) => sources[name].split('\n').findIndex((line) => line.includes(text)) + 1;
  const found = await cornersOf(sources);
  expect(found.compiler[0]).toEqual([
    'compiler',
    'p1',
    lineOf('compiler', 'nothing'),
    "'nothing' : undeclared identifier",
  ]);
  expect(found.endless).toEqual([[expect.stringMatching(/^(endless|long)$/), 'p1', lineOf('endless', 'while'), '']]);
  expect(found.wide).toEqual([['largePass', 'p0', lineOf('wide', 'shader p0'), '100000×100000']]);
  expect(found.memory).toEqual([['memory', undefined, null, '1025']]);
  expect(found.picture).toEqual([['picture', 'preset', lineOf('picture', 'gone'), 'MASK']]);
});

test('earlier frames follow the clocks, an edit links one pass, and a lost context starts again', async () => {
  const counter = passOf('texture2D(FeedbackTexture, uv) + 1.0 / 255', 'uniform sampler2D FeedbackTexture;');
  const shown = (offset) =>
    bytes(
      `texture2D(Texture, uv).r * 255, FrameCount, texture2D(Prev1Texture, uv).r * 255 + ${offset}`,
      'uniform int FrameCount; uniform sampler2D Prev1Texture;',
    );
  const found = await (await openFixture()).evaluate(
    async ([source, edited]) => {
      const { stage, load, draw, next } = await window.fixture.startLayers();
      await load('void mainImage(out vec4 O, vec2 U) { O = vec4(iFrame + 10) / 255.; }');
      const found = { problems: await load(source, 'screen'), first: draw(), fifth: next(4), stopped: draw() };
      stage.invalidate();
      found.redrawn = draw();
      found.links = 0;
      stage.gl.linkProgram = (program) =>
        ++found.links && WebGL2RenderingContext.prototype.linkProgram.call(stage.gl, program);
      await load(edited, 'screen', 'edit');
      delete stage.gl.linkProgram;

      const event = (name) => new Promise((resolve) => stage.canvas.addEventListener(name, () => setTimeout(resolve)));
      const context = stage.gl.getExtension('WEBGL_lose_context');
      context.loseContext();
      await event('webglcontextlost');
      context.restoreContext();
      await event('webglcontextrestored');
      return { ...found, restored: [draw(), next()], error: stage.gl.getError() };
    },
    [0, 100].map((offset) => screenOf([counter, shown(offset)], 'feedback_pass = 0\nframe_count_mod1 = 3')),
  );
  expect(found).toEqual({
    problems: [],
    first: [1, 0, 10],
    fifth: [5, 1, 12],
    stopped: null,
    redrawn: [5, 1, 12],
    links: 1,
    restored: [
      [1, 1, 114],
      [2, 2, 114],
    ],
    error: 0,
  });
});
