import { expect, onTestFinished, test, vi } from 'vitest';
import { createFallback } from '../../../src/render/programs/fallback.ts';
import { problem } from '../../../src/shader/problems.ts';

const MAX_FRAME_MS = 250;

const costOf = (source) => ({
  size: Number(/(\d+)tokens/.exec(source)?.[1] ?? 1),
  frameMs: Number(/(\d+)ms/.exec(source)?.[1] ?? 1),
  isUnguarded: source.includes('hidden'),
});

/** Returns the way to let time pass in which no timer runs. */
function stallableClock() {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  return (ms) => vi.setSystemTime(Date.now() + ms);
}

/**
 * A visit to the page, on a fake GPU where a shader's words say what it does: `broken` does not compile, `loops`
 * has loops, `long` is held unless forced, `heavy` takes 900 ms a draw, and `preset` is one of ours.
 * A STEP of 0 makes its loops endless, and so does `gpu.isEndless`. `900ms` is its estimated frame, and
 * `90000tokens` its size. `hidden` has a loop with no guard.
 */
function visit(log = new Map()) {
  const gpu = { isLost: false, shown: null, alive: new Set(), compiles: 0, onCheck() {}, onCompile() {} };
  const waits = [];
  const afterFrame = [];
  let nowMs = 0;

  function shaderOf(source) {
    const shader = {
      source,
      values: null,
      needsCheck: source.includes('loops'),
      tune: (values) => (shader.values = values),
      cost: () => costOf(source),
      check({ frameMs }) {
        gpu.onCheck();
        if (gpu.isEndless) return problem('error', 'endless', 2);
        if (costOf(source).frameMs > frameMs) return problem('hold', 'slow');
        const isHeld = shader.values.STEP === 0 || (source.includes('long') && frameMs < Infinity);
        return isHeld ? problem('hold', 'long', 2) : null;
      },
      isOverBudget: source.includes('loops') ? async () => gpu.isOverBudget : undefined,
      dispose() {
        expect(gpu.shown).not.toBe(shader);
        expect(gpu.alive.delete(shader)).toBe(true);
      },
    };
    gpu.alive.add(shader);
    return shader;
  }

  const fallback = createFallback({
    maxFrameMs: MAX_FRAME_MS,
    failures: {
      get: (source) => log.get(source),
      set: (source, outcome) => (outcome ? log.set(source, outcome) : log.delete(source)),
      isExempt: (source) => source.includes('preset'),
    },
    async compile(source, maxSize) {
      gpu.compiles++;
      gpu.onCompile();
      if (costOf(source).size > maxSize) return { problems: [problem('hold', 'large')] };
      if (gpu.isLost) return { problems: [] };
      if (source.includes('broken')) return { problems: [problem('error', 'compiler', 1)] };
      return { compiled: shaderOf(source), problems: source.includes('unfed') ? [problem('warning', 'unfed', 1)] : [] };
    },
    show: (shader) => (gpu.shown = shader),
    timeDraw: () => (gpu.shown.source.includes('heavy') ? 900 : 1),
    isContextLost: () => gpu.isLost,
    afterFrame: (callback) => afterFrame.push(callback),
    wait: (ms) => new Promise((end) => waits.push({ ms, end })),
  });
  fallback.frame(nowMs);

  return {
    ...fallback,
    log,
    gpu,
    waits,
    shown: () => gpu.shown?.source ?? 'default',
    kinds: () => fallback.state.value.problems.map(({ kind }) => kind),
    startFrame(ms) {
      nowMs += ms;
      fallback.frame(nowMs);
    },
    draw(count, ms = 16) {
      for (let i = 0; i < count; i++) {
        this.startFrame(ms);
        for (const callback of afterFrame.splice(0)) callback();
      }
    },
  };
}

test('a shader replaces the last, which is freed, and null brings the default back', async () => {
  const page = visit();
  await page.load('red');
  await page.load('green unfed');
  expect([page.shown(), page.kinds(), page.gpu.alive.size]).toEqual(['green unfed', ['unfed'], 1]);
  await page.load(null);
  expect([page.shown(), page.gpu.alive.size]).toEqual(['default', 0]);
  expect(page.state.value).toEqual({ drawing: null, source: null, problems: [] });
});

test.each([
  ['broken', 'compiler'],
  ['long loops', 'long'],
])('the last good shader keeps drawing after "%s"', async (source, kind) => {
  const page = visit();
  await page.load('red');
  await page.load(source);
  expect([page.shown(), page.kinds(), page.gpu.alive.size]).toEqual(['red', [kind], 1]);
  expect(page.state.value).toMatchObject({ source, drawing: { source: 'red' } });
});

test.each([
  ['green', 1],
  [null, 0],
])('of two loads under way only the last, %s, counts', async (last, alive) => {
  const page = visit();
  await Promise.all([page.load('red'), page.load(last)]);
  expect([page.shown(), page.state.value.source, page.gpu.alive.size]).toEqual([last ?? 'default', last, alive]);
});

test('Run anyway runs a held shader, and is remembered at the next visit', async () => {
  const page = visit();
  await page.load('long loops', true);
  page.draw(1);
  expect([page.shown(), page.kinds()]).toEqual(['long loops', []]);
  const next = visit(page.log);
  await next.load('long loops');
  expect(next.shown()).toBe('long loops');
});

test('a shader with loops is logged as hung during its check and its first frame, and at no other time', async () => {
  const page = visit();
  const seen = [];
  const look = () => seen.push(page.log.get('loops'));
  page.gpu.onCheck = look;
  await page.load('loops');
  look();
  page.startFrame(16);
  look();
  page.draw(1);
  look();
  page.startFrame(16);
  look();
  expect(seen).toEqual(['hung', undefined, 'hung', undefined, undefined]);
});

test('a shader that hung the tab is not compiled again until Run anyway', async () => {
  const page = visit(new Map([['loops', 'hung']]));
  const loading = page.load('loops');
  expect(page.waits.map(({ ms }) => ms)).toEqual([1000]);
  page.waits[0].end();
  await loading;
  expect([page.shown(), page.kinds(), page.gpu.compiles]).toEqual(['default', ['hung'], 0]);
  await page.load('loops', true);
  expect(page.shown()).toBe('loops');
});

test('a shader that another tab was only trying runs once that tab is done', async () => {
  const page = visit(new Map([['loops', 'hung']]));
  const loading = page.load('loops');
  page.log.clear();
  page.waits[0].end();
  await loading;
  expect(page.shown()).toBe('loops');
});

test('a shader is stopped after three slow frames in a row that last 2.5 s, and stays so', async () => {
  const page = visit();
  await page.load('heavy');
  page.draw(2, 2000);
  page.draw(1);
  page.draw(8, 300);
  expect(page.shown()).toBe('heavy');
  page.draw(1, 300);
  expect([page.shown(), page.kinds(), page.gpu.alive.size]).toEqual(['default', ['slowFrames'], 0]);
  const next = visit(page.log);
  await next.load('heavy');
  expect([next.shown(), next.kinds()]).toEqual(['default', ['slowFrames']]);
});

test.each(['quick', 'heavy preset'])('slow frames are not blamed on a %s shader', async (source) => {
  const page = visit();
  await page.load(source);
  page.draw(10, 900);
  expect([page.shown(), page.log.size]).toEqual([source, 0]);
});

test('Run anyway lets a slow shader go on in this visit only', async () => {
  const page = visit();
  await page.load('heavy', true);
  page.draw(10, 900);
  expect([page.shown(), page.log.get('heavy')]).toEqual(['heavy', 'slowFrames']);
});

test('a lost context stops a shader in its first 5 s, or the second time', async () => {
  const page = visit();
  await page.load('red');
  page.draw(49, 100);
  page.contextLost();
  expect([page.shown(), page.kinds(), page.log.get('red')]).toEqual(['default', ['context'], 'context']);

  await page.load('green');
  page.draw(50, 100);
  page.contextLost();
  expect(page.shown()).toBe('green');
  page.contextLost();
  expect(page.shown()).toBe('default');
});

test('a lost context never stops a preset', async () => {
  const page = visit();
  await page.load('preset loops');
  page.startFrame(16);
  page.contextLost();
  expect([page.shown(), page.log.size]).toEqual(['preset loops', 0]);
});

test('a shader that loses the context in its loop check is held', async () => {
  const page = visit();
  page.gpu.onCheck = () => (page.gpu.isLost = true);
  await page.load('loops');
  expect([page.shown(), page.kinds(), page.log.get('loops')]).toEqual(['default', ['context'], 'context']);
});

test('a load that a lost context cut short is repeated when the context is back', async () => {
  const page = visit();
  page.gpu.isLost = true;
  await page.load('red');
  expect(page.shown()).toBe('default');
  page.gpu.isLost = false;
  await page.contextRestored();
  expect(page.shown()).toBe('red');
});

test('a value that makes a loop endless leaves the last good values, until it is changed again', async () => {
  const page = visit();
  await page.load('unfed loops');
  const after = (values) => {
    page.tune(values);
    page.draw(1);
    return [page.gpu.shown.values, page.kinds()];
  };
  expect(after({ STEP: 1 })).toEqual([{ STEP: 1 }, ['unfed']]);
  expect(after({ STEP: 0 })).toEqual([{ STEP: 1 }, ['long', 'unfed']]);
  expect(after({ STEP: 2 })).toEqual([{ STEP: 2 }, ['unfed']]);
  expect(page.gpu.compiles).toBe(1);
});

test('tuning the last good shader keeps the problems of the newer text', async () => {
  const page = visit();
  await page.load('red');
  await page.load('long loops');
  page.tune({ STEP: 1 });
  page.draw(1);
  expect([page.gpu.shown.values, page.kinds()]).toEqual([{ STEP: 1 }, ['long']]);
});

test('a shader with no loop is logged as hung during its compile and its first frame', async () => {
  const page = visit();
  const seen = [];
  const look = () => seen.push(page.log.get('red'));
  page.gpu.onCompile = look;
  await page.load('red');
  look();
  page.startFrame(16);
  look();
  page.draw(1);
  look();
  expect(seen).toEqual(['hung', undefined, 'hung', undefined]);
});

test('a text that is loaded twice at once, or whose page is left meanwhile, is not taken to have hung', async () => {
  const page = visit();
  await Promise.all([page.load('red'), page.load('red')]);
  expect([page.shown(), page.waits, page.log.size]).toEqual(['red', [], 0]);
  const loading = page.load('green');
  expect(page.log.get('green')).toBe('hung');
  page.leave();
  expect(page.log.size).toBe(0);
  await loading;
});

test.each([
  ['compile', 4000, 0, 'hung'],
  ['first frame', 0, 4000, 'hung'],
  ['start', 1000, 1000, undefined],
])('a stall in a shader’s %s of %i and %i ms leaves it logged as %s', async (_, compileMs, frameMs, logged) => {
  const stall = stallableClock();
  const page = visit();
  page.gpu.onCompile = () => stall(compileMs);
  await page.load('red');
  page.startFrame(16);
  stall(frameMs);
  page.draw(2);
  expect([page.shown(), page.log.get('red')]).toEqual(['red', logged]);
});

test.each([
  ['needs only a larger budget goes on', {}, ['loops', [], undefined]],
  ['has become endless is stopped, and logged', { isEndless: true }, ['default', ['endless'], 'slowFrames']],
  ['has stalled the GPU is stopped, and logged', { stallMs: 4000 }, ['default', ['slowFrames'], 'slowFrames']],
])('a running shader that %s', async (_, change, after) => {
  const stall = stallableClock();
  const page = visit();
  await page.load('loops');
  page.draw(1);
  const onCheck = vi.fn(() => stall(change.stallMs ?? 0));
  Object.assign(page.gpu, change, { isOverBudget: true, onCheck });
  page.draw(1);
  await vi.waitFor(() => expect(onCheck).toHaveBeenCalledOnce());
  expect([page.shown(), page.kinds(), page.log.get('loops')]).toEqual(after);
});

test('a frame that is expected to take over half a second is held', async () => {
  const page = visit();
  await page.load('loops 500ms');
  await page.load('loops 501ms');
  expect([page.shown(), page.kinds()]).toEqual(['loops 500ms', ['slow']]);
});

test.each([
  ['loops 900ms', 'loops 1800ms', 'loops 1801ms', 'slow'],
  ['90000tokens', '180000tokens', '180001tokens', 'large'],
])('Run anyway on "%s" lasts through edits that at most double it, until another text is opened', async (...texts) => {
  const [first, edited, tooMuch, kind] = texts;
  const page = visit();
  await page.load(first, true);
  await page.edit('broken');
  await page.edit(edited);
  expect([page.shown(), page.kinds()]).toEqual([edited, []]);
  await page.edit(tooMuch);
  expect([page.shown(), page.kinds()]).toEqual([edited, [kind]]);
  await page.load(edited);
  expect(page.kinds()).toEqual([kind]);
});

test('Run anyway on a loop with no guard is not remembered', async () => {
  const page = visit();
  await page.load('hidden loops', true);
  page.draw(1);
  expect([page.shown(), page.log.size]).toEqual(['hidden loops', 0]);
});
