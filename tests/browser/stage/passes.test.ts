import { expect, test } from 'vitest';
import { openFixture } from './support.ts';

const MAIN = 'void mainImage(out vec4 O, in vec2 U)';
const at = (channel, where = 'ivec2(U)') => `texelFetch(iChannel${channel}, ${where}, 0)`;
/** Three lines and one for each channel. `color` counts from 0 to 255. */
const pass = (name, channels, color, before = '') =>
  [
    `#pragma pass ${name}`,
    ...channels.map((source, index) => `#pragma channel ${index} ${source}`),
    `${MAIN} { ${before}\n  O = vec4(${color})${name === 'image' ? ' / 255.' : ''}; }\n`,
  ].join('\n');

/** Red counts the steps, and green is `iFrame`. */
const counter = (step = 1) =>
  pass('buffer_a', ['buffer_a'], `${at(0)}.r + ${step}., iFrame, 0, 0`) + pass('image', ['buffer_a'], at(0));

const run = async (body, ...values) => (await openFixture()).evaluate(body, values);

test('buffers run in order: an earlier one gives this frame, and a later one the last', async () => {
  const source = [
    pass('image', ['buffer_a', 'buffer_b'], `${at(0)}.r, ${at(1)}.r, ${at(1)}.a, 0`),
    pass('buffer_b', ['buffer_a'], `${at(0)}.r * 2., 0, 0, 7`),
    pass('buffer_a', ['buffer_b'], `${at(0)}.r + 1.`),
  ].join('');
  const found = await run(async ([source]) => {
    const { load, draw, next } = await window.fixture.startLayers();
    return [await load(source), draw(), next(), next()];
  }, source);
  expect(found).toEqual([[], [1, 2, 7], [3, 6, 7], [7, 14, 7]]);
});

test('feedback starts at zero, and steps once for each move of the clocks, whatever else is drawn', async () => {
  const found = await run(
    async ([source, edited]) => {
      const { stage, owners, load, draw, next } = await window.fixture.startLayers();
      const found = {};
      next(5);
      await load(source);
      found.first = draw();
      found.third = next(2);
      found.stopped = draw();
      await owners.backdrop.compare({ name: 'other', source: edited });
      owners.backdrop.drawCompared(0.5);
      owners.backdrop.timeDraws('own', 3);
      found.redrawn = draw();

      let links = 0;
      stage.gl.linkProgram = (program) =>
        ++links && WebGL2RenderingContext.prototype.linkProgram.call(stage.gl, program);
      await load(`// A new line above every pass\n${edited}`, 'backdrop', 'edit');
      found.edited = [links, draw(), next()];
      owners.backdrop.restart();
      found.restarted = draw();
      next(3);
      await load(source);
      found.loaded = draw();
      stage.backdrop.setRate({ hertz: 30, megapixels: 1 });
      draw();
      found.atHalfRate = next(6);
      return found;
    },
    counter(),
    counter(10),
  );
  expect(found).toEqual({
    first: [1, 0, 0],
    third: [3, 2, 0],
    stopped: null,
    redrawn: [3, 2, 0],
    edited: [1, [12, 2, 0], [22, 3, 0]],
    restarted: [10, 0, 0],
    loaded: [1, 0, 0],
    atHalfRate: [4, 3, 0],
  });
});

test('a resize keeps the old texels at the bottom left, and a lost context starts again', async () => {
  const found = await run(async ([source]) => {
    const { stage, load, draw, next, pixel } = await window.fixture.startLayers();
    await load(source);
    draw();
    next(2);
    stage.resize(16, 12);
    const resized = [next(), pixel(7, 7), pixel(8, 7), pixel(7, 8)];
    const event = (name) => new Promise((resolve) => stage.canvas.addEventListener(name, () => setTimeout(resolve)));
    const context = stage.gl.getExtension('WEBGL_lose_context');
    context.loseContext();
    await event('webglcontextlost');
    context.restoreContext();
    await event('webglcontextrestored');
    return [resized, draw(), next(), stage.gl.getError()];
  }, counter());
  expect(found).toEqual([
    [
      [4, 3, 0],
      [4, 3, 0],
      [1, 3, 0],
      [1, 3, 0],
    ],
    [1, 0, 0],
    [2, 1, 0],
    0,
  ]);
});

test('each channel has its own sampler, its size and its kind', async () => {
  const ramp = pass('buffer_a', [], 'floor(U.x) * 20.');
  const read = (channel, x) => `textureLod(iChannel${channel}, vec2(${x} / 8., .5), 9.).r`;
  const samplers = ['buffer_a nearest', 'buffer_a repeat', 'buffer_a mipmap'];
  const cube = '#pragma pass cube_a\nvoid mainCubemap(out vec4 O, vec2 U, vec3 from, vec3 ray) { O = ray.xyzz; }\n';
  const sources = [
    ramp + pass('image', samplers, `${read(0, '1.25')}, ${read(1, '1.25')}, ${read(2, '1.25')}, 0`),
    ramp + pass('image', samplers, `${read(0, '10.5')}, ${read(1, '10.5')}, 0, 0`),
    pass(
      'image',
      ['noise3d', 'board'],
      'iChannelResolution[0].z, iChannelResolution[1].y, iChannelResolution[2].x, 0',
      'st_assert(texture(iChannel0, vec3(0)).r + texture(iChannel3, U).r >= iChannelTime[0]);',
    ),
    cube + pass('image', ['cube_a'], 'texture(iChannel0, vec3(-2, 3, 6)) * 70. + 100.'),
    pass(
      'image',
      ['picture:two', 'picture:two flip'],
      `${at(0, 'ivec2(0)')}.r * 255., ${at(1, 'ivec2(0)')}.r * 255., 0, 0`,
    ),
  ];
  const found = await run(
    async (sources) => {
      const picture = new OffscreenCanvas(1, 2);
      picture.getContext('2d').putImageData(new ImageData(Uint8ClampedArray.of(50, 0, 0, 255, 90, 0, 0, 255), 1), 0, 0);
      const { stage, load, draw } = await window.fixture.startLayers(8, 8, { two: await picture.convertToBlob() });
      const found = [];
      for (const source of sources) found.push([...(await load(source)), ...draw()]);
      return [...found, stage.gl.getError()];
    },
    ...sources,
  );
  expect(found).toEqual([[20, 15, 70], [140, 40, 0], [32, 20, 0], [80, 130, 160], [50, 90, 0], 0]);
});

test('a screen reads the finished picture and its own last frame, and leaves the list when it goes', async () => {
  const backdrop = pass('image', [], '10, 20, 30, 0');
  const trail = `#pragma channel 1 previous\n${MAIN} { O = ${at(0)}.bgra + ${at(1)}; }`;
  const found = await run(
    async ([backdrop, trail, size]) => {
      const { stage, owners, load, draw, next } = await window.fixture.startLayers();
      const names = () => stage.passes.list.map(({ name }) => name).join();
      await load(backdrop);
      await load(trail, 'screen');
      const found = [names(), draw(), next(2), draw(), [...owners.screen.thumbnail('image', 0, 1).data]];
      await load(size, 'screen');
      owners.screen.setScale(0.5);
      found.push(draw());
      await load(null, 'screen');
      return [...found, names(), draw()];
    },
    backdrop,
    trail,
    pass('image', [], 'iResolution.x, iChannelResolution[0].x, 0, 0'),
  );
  expect(found).toEqual([
    'backdrop,wells,blocks,effects,screen',
    [30, 20, 10],
    [90, 60, 30],
    null,
    [10, 20, 30, 255],
    [4, 8, 0],
    'backdrop,wells,blocks,effects',
    [10, 20, 30],
  ]);
});

test('a fault names its pass and its line in the whole text, and what is missing', async () => {
  const image = pass('image', ['buffer_a'], at(0));
  const four = ['a', 'b', 'c', 'd'].map((name) => pass(`buffer_${name}`, [`buffer_${name}`], '0')).join('');
  const found = await run(
    async ([huge, ...sources]) => {
      const { stage, load } = await window.fixture.startLayers(8, 8, { text: new Blob(['no picture']) });
      const found = [];
      for (const source of sources) found.push(...(await load(source)));
      stage.uniforms.uniforms.iResolution.set([4096, 4096]);
      return [...found, ...(await load(huge))];
    },
    four + image,
    image + pass('buffer_a', [], '0', 'nothing;'),
    `#pragma pass common\nfloat f() { return nothing; }\n${pass('buffer_a', [], '0')}${image}`,
    image + pass('buffer_a', [], 'x', 'float x = 1.; while (x > 0.) x = abs(x) + U.x;'),
    pass('image', ['picture:gone', 'picture:text'], '0'),
  );
  const undeclared = expect.stringMatching(/'nothing' : undeclared/);
  expect(found).toEqual([
    ['compiler', 'buffer_a', 6, undeclared],
    ['compiler', 'common', 2, undeclared],
    ['endless', 'buffer_a', 6, ''],
    ['picture', 'image', 2, 'gone'],
    ['brokenPicture', 'image', 3, 'text'],
    ['memory', undefined, null, '2048'],
  ]);
});

test('a missing extension is named, and only the one that draws floats stops a shader', async () => {
  const found = await run(async ([source]) => {
    const found = [];
    for (const missing of ['EXT_color_buffer_float', 'OES_texture_float_linear']) {
      const { stage, load, draw, next } = await window.fixture.startLayers();
      const getExtension = stage.gl.getExtension.bind(stage.gl);
      stage.gl.getExtension = (name) => (name === missing ? null : getExtension(name));
      const problems = await load(source);
      draw();
      found.push([problems.map(([kind, , , detail]) => `${kind} ${detail}`), next().join() === '2,1,0']);
    }
    return found;
  }, counter());
  expect(found).toEqual([
    [['extension EXT_color_buffer_float'], false],
    [['halfFloat OES_texture_float_linear'], true],
  ]);
});

test('the board is read floor first, and a screen over a game that is redrawn in parts misses nothing', async () => {
  const found = await run(
    async ([copy, board]) => {
      const { differenceOf, layerShadersOf, pixelsOf, press, startView, startWorld } = window.fixture;
      const { stage, view } = await startView();
      const log = { get() {}, set() {}, isExempt: () => true };
      const screen = layerShadersOf(stage).screen.open({ add: () => () => {} }, log, Infinity);
      const world = startWorld({ board: ['I.........'] });
      await screen.load(copy);
      view.show([world]);
      view.draw(0, 0, 0);
      press(world, 'left', 0);
      view.draw(0, 0, 0);
      const inParts = pixelsOf(stage);
      await screen.load(null);
      view.draw(0, 0, 0);
      const difference = differenceOf(inParts, pixelsOf(stage));
      await screen.load(board);
      view.draw(0, 0, 0);
      return [difference, [...pixelsOf(stage).slice(0, 8)]];
    },
    `${MAIN} { O = ${at(0)}; }`,
    `#pragma channel 0 board\n${MAIN} { O = ${at(0)}.rgaa; }`,
  );
  const [difference, floor] = found;
  expect(difference).toBeLessThanOrEqual(1);
  expect(floor).toEqual([0x12, 0xe6, 255, 255, 0, 0, 0, 255]);
});

test('a shader from before there were channels may use their names and pragmas for its own ends', async () => {
  const source = `#pragma pass forward
    #pragma channel left 2
    #pragma parameter iChannel2 "own" 30 0 99
    const float iChannel0 = 10.;
    uniform float st_assert;
    float iChannelTime(float iChannel1) { return iChannel1; }
    ${MAIN} { O = vec4(iChannel0 + st_assert, iChannelTime(20.), iChannel2, 0) / 255.; }`;
  const found = await run(async ([source]) => {
    const { load, draw } = await window.fixture.startLayers();
    return [await load(source), draw()];
  }, source);
  expect(found).toEqual([[['unfed', undefined, 5, 'st_assert']], [10, 20, 30]]);
});
