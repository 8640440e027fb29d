// The game page, and a match against the strongest bot, on a virtual 360 Hz clock: the JavaScript time of each frame,
// and the garbage that it makes. A frame's time covers its key events, the frame loop and the renders that they queue.
// Every GL call is made but the draws, as software GL would otherwise hold the script back. Sound, saving, the bot's
// messages and call-outs, and the start of an attack's flight are tasks between frames. So are the music's ticks, which
// keep real time: their own time is a column, and the busy game is also played without music.

import type { Browser, CDPSession, Page } from 'playwright-core';
import { createBot } from '../src/bot/bot.ts';
import { BOT_LEVELS } from '../src/bot/levels.ts';
import type { KeyEntry } from '../src/engine/log.ts';
import { startRound } from '../src/engine/match/round.ts';
import type { MatchSnapshot } from '../src/engine/match/snapshot.ts';
import { startWorld } from '../src/engine/start.ts';
import { bindingsOf } from '../src/input/bindings.ts';
import { quantile } from '../src/pages/bench/results/statistics.ts';
import { createMatchSession } from '../src/session/match-session.ts';
import { botSeat } from '../src/session/seat.ts';
import { printMachine, rounded } from './support/report.ts';
import { withSite } from './support/site.ts';

const FRAME_MS = 1000 / 360;
const WARM_UP_MS = 15_000;
const MEASURED_MS = 45_000;
const GARBAGE_MS = 10_000;
/** The bot's pace for three and a half pieces a second. */
const KEY_MS = 70;
const GAME = { rules: 'modern', mode: 'zen', level: 3, seed: 1 } as const;
const SETTINGS = { version: 1, quality: 'high', smoothFall: true };
const MUSIC_VOLUME = 50;
const STRONGEST = BOT_LEVELS[BOT_LEVELS.length - 1];
const SET_UP = { version: 1, level: STRONGEST.name, piecesPerSecond: STRONGEST.piecesPerSecond };
/** What `Math.random` gives in the page, and so the seed of every round. */
const RANDOM = 0.5;
const TURN_MS = 5000;
/** Between steps, a round is asked whether it is over. */
const STEP_MS = 100;

interface Key {
  type: string;
  code: string;
  atMs: number;
}

declare global {
  interface Window {
    /** Plays the keys, whose times count from the first call, for `ms` more. Resolves to the number of frames. */
    play(keys: Key[], ms: number): Promise<number>;
    /** Presses a key, and runs frames that are not measured until the round plays. Resolves to the time then. */
    startRound(code: string): Promise<number>;
    /** The time of each timer's task that scheduled music. */
    musicTicks: number[];
  }
}

/** Runs in the page. The clock reads as a plain number, so that it makes no garbage in the game's name. */
function installClock({ frameMs, settings }: { frameMs: number; settings: object }): void {
  localStorage.setItem('jfso.settings', JSON.stringify(settings));
  const realNow = performance.now.bind(performance);
  const { port1, port2 } = new MessageChannel();
  let callback: FrameRequestCallback = () => {};
  let nowMs = 0;
  performance.now = () => nowMs;
  window.requestAnimationFrame = (next) => {
    callback = next;
    return 1;
  };
  WebGL2RenderingContext.prototype.drawElements = () => {};

  let isScheduling = false;
  const { setTargetAtTime } = AudioParam.prototype;
  AudioParam.prototype.setTargetAtTime = function (target, startTime, timeConstant) {
    isScheduling = true;
    return setTargetAtTime.call(this, target, startTime, timeConstant);
  };
  const every = window.setInterval;
  window.musicTicks = [];
  window.setInterval = ((tick: () => void, ms: number) =>
    every(() => {
      const startMs = realNow();
      isScheduling = false;
      tick();
      if (isScheduling) window.musicTicks.push(realNow() - startMs);
    }, ms)) as typeof setInterval;

  // This clock outruns the real one, so it waits for the bot's worker: the bot then keeps its pace.
  let answered: Promise<unknown> | null = null;
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (question: unknown) {
    answered = new Promise((resolve) => {
      this.addEventListener('message', resolve, { once: true });
      // A worker that is ended never answers.
      setTimeout(resolve, 1000);
    });
    postMessage.call(this, question);
  };

  window.startRound = async (code) => {
    for (const type of ['keydown', 'keyup']) {
      const event = new KeyboardEvent(type, { code, key: code.replace('Key', ''), bubbles: true });
      document.body.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: nowMs }));
    }
    while (window.jfso.snapshot()?.screen !== 'playing') {
      nowMs += frameMs;
      callback(nowMs);
      await null;
    }
    return nowMs;
  };

  window.play = async (keys, ms) => {
    let frames = 0;
    for (const endMs = nowMs + ms; nowMs < endMs; frames++) {
      const events = keys
        .filter(({ atMs }) => atMs >= nowMs && atMs < nowMs + frameMs)
        .map(({ type, code, atMs }) => {
          const event = new KeyboardEvent(type, { code, key: code, bubbles: true, cancelable: true });
          return Object.defineProperty(event, 'timeStamp', { value: atMs });
        });
      nowMs += frameMs;
      performance.mark('begun');
      for (const event of events) document.body.dispatchEvent(event);
      callback(nowMs);
      await null;
      performance.mark('ended');
      await answered;
      await new Promise((resolve) => {
        port1.onmessage = resolve;
        port2.postMessage(null);
      });
    }
    performance.clearMarks();
    return frames;
  };
}

function keysOf(log: KeyEntry[]): Key[] {
  const bindings = bindingsOf(GAME.rules, { bindings: {} });
  return log.map(({ type, action, time }) => ({
    type: type === 'press' ? 'keydown' : 'keyup',
    code: bindings[action]?.[0] ?? '',
    atMs: time + 0.5,
  }));
}

function botKeys(untilMs: number): Key[] {
  const world = startWorld(GAME);
  createBot(world, { keyMs: KEY_MS }).playTo(untilMs);
  return keysOf(world.log as KeyEntry[]);
}

/** They are right until garbage enters. After that they play blind, at the same rate, and soon lose. */
function matchKeys(): Key[] {
  const round = startRound({ seed: RANDOM * 2 ** 31, players: [{ handicap: 0 }, { handicap: 0 }] });
  const seats = round.worlds.map((world) => botSeat(world, { keyMs: KEY_MS }));
  createMatchSession(round, seats).playTo(MEASURED_MS);
  return keysOf(round.log.filter(({ player }) => player === 0).map(({ entry }) => entry as KeyEntry));
}

function play(page: Page, keys: Key[], ms: number): Promise<number> {
  return page.evaluate(({ keys, ms }) => window.play(keys, ms), { keys, ms });
}

function keysNear(keys: Key[], nowMs: number): Key[] {
  return keys.filter(({ atMs }) => atMs >= nowMs && atMs < nowMs + 2 * STEP_MS);
}

/** Each frame's time on the thread's own clock, which stands still while the system runs another thread. */
function threadTimesOf(trace: Buffer): number[] {
  const events: { name: string; tts: number }[] = JSON.parse(`${trace}`).traceEvents;
  const [starts, ends] = ['begun', 'ended'].map((mark) => events.filter(({ name }) => name === mark));
  return ends.map(({ tts }, index) => (tts - starts[index].tts) / 1000);
}

interface Allocations {
  selfSize: number;
  callFrame: { url: string };
  children: Allocations[];
}

function bytesUnderGame({ selfSize, callFrame, children }: Allocations, isUnder = false): number {
  const isGame = isUnder || callFrame.url.includes('/assets/');
  return children.reduce((sum, child) => sum + bytesUnderGame(child, isGame), isGame ? selfSize : 0);
}

/** By V8's sampling profiler, counting what was collected too. */
async function bytesPerFrame(session: CDPSession, page: Page, keys: Key[]): Promise<number> {
  const all = { includeObjectsCollectedByMajorGC: true, includeObjectsCollectedByMinorGC: true };
  await session.send('HeapProfiler.startSampling', { samplingInterval: 256, ...all });
  const frames = await play(page, keys, GARBAGE_MS);
  return Math.round(bytesUnderGame((await session.send('HeapProfiler.stopSampling')).profile.head) / frames);
}

async function openPage(browser: Browser, url: string, musicVolume = MUSIC_VOLUME): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' });
  await page.addInitScript(installClock, { frameMs: FRAME_MS, settings: { ...SETTINGS, musicVolume } });
  await page.addInitScript(
    ({ setUp, random }) => {
      localStorage.setItem('jfso.versus', JSON.stringify(setUp));
      if (location.hash) Math.random = () => random;
    },
    { setUp: SET_UP, random: RANDOM },
  );
  await page.goto(url);
  await page.waitForFunction(() => window.jfso?.snapshot(), null, { polling: 20 });
  await page.keyboard.press('Shift'); // A real key lets the sound start.
  return page;
}

/** Something that is being played in a page of its own. */
interface Played {
  name: string;
  page: Page;
  /** Plays one step more, and resolves to the number of frames. */
  step(): Promise<number>;
  /** What was played. */
  finish(): Promise<object>;
}

async function startGame(
  browser: Browser,
  url: string,
  name: string,
  keys: Key[],
  musicVolume?: number,
): Promise<Played> {
  const query = new URLSearchParams(Object.entries(GAME).map(([key, value]) => [key, `${value}`]));
  const page = await openPage(browser, `${url}?${query}`, musicVolume);
  const snapshot = () => page.evaluate(() => window.jfso.snapshot());
  await play(page, [{ type: 'keydown', code: 'Space', atMs: 0 }], FRAME_MS);
  return {
    name,
    page,
    async step() {
      const frames = await play(page, keysNear(keys, await page.evaluate(() => performance.now())), STEP_MS);
      if ((await snapshot())?.phase !== 'playing') throw new Error('The game stopped before the end.');
      return frames;
    },
    async finish() {
      const garbage = await bytesPerFrame(await page.context().newCDPSession(page), page, keys);
      const end = await snapshot();
      if (end?.screen !== 'playing') throw new Error('The game stopped before the end.');
      return { 'pieces/s': rounded((end.pieces * 1000) / end.time), 'garbage, B/frame': garbage };
    },
  };
}

/** Round after round, each from the end of its countdown to its result. */
async function startMatch(browser: Browser, url: string): Promise<Played> {
  const page = await openPage(browser, `${url}#/versus`);
  const keys = matchKeys();
  const rounds: MatchSnapshot[] = [];
  let due: Key[] = [];
  return {
    name: 'versus',
    page,
    async step() {
      const isNew = rounds.at(-1)?.phase !== 'playing';
      if (isNew) {
        const startMs = await page.evaluate((code) => window.startRound(code), rounds.length ? 'KeyR' : 'Space');
        due = keys.map((key) => ({ ...key, atMs: startMs + key.atMs }));
      }
      const frames = await play(page, keysNear(due, await page.evaluate(() => performance.now())), STEP_MS);
      const round = await page.evaluate(() => window.jfso.match());
      if (round) rounds[rounds.length - (isNew ? 0 : 1)] = round;
      return frames;
    },
    async finish() {
      const total = (of: (round: MatchSnapshot) => number): number => rounds.reduce((sum, one) => sum + of(one), 0);
      const paceOf = (seat: number): number =>
        rounded((total(({ players }) => players[seat].pieces) * 1000) / total(({ time }) => time));
      return { 'pieces/s': `${paceOf(0)}, ${paceOf(1)}` };
    },
  };
}

async function playFor({ step }: Played, ms: number): Promise<number> {
  let frames = 0;
  while (frames * FRAME_MS < ms) frames += await step();
  return frames;
}

/** On the thread's own clock. */
async function timeTurn(browser: Browser, played: Played): Promise<number[]> {
  await browser.startTracing(played.page, { categories: ['blink.user_timing'] });
  const frames = await playFor(played, TURN_MS);
  const times = threadTimesOf(await browser.stopTracing());
  if (times.length !== frames || times.some(Number.isNaN)) throw new Error('The trace lacks some frames.');
  return times;
}

async function musicTicksOf(page: Page): Promise<string> {
  const [ticks, settings] = await page.evaluate(() => [window.musicTicks, localStorage['jfso.settings']] as const);
  if (JSON.parse(settings).musicVolume === 0) return 'off';
  if (ticks.length === 0) throw new Error('The music did not play.');
  return [0.5, 0.99].map((share) => rounded(quantile(ticks, share), 2)).join(', ');
}

printMachine();
await withSite(async (browser, url) => {
  const keys = botKeys(2 * (WARM_UP_MS + MEASURED_MS + GARBAGE_MS));
  const all = [
    await startGame(browser, url, 'busy', keys),
    await startGame(browser, url, 'busy, no music', keys, 0),
    await startGame(browser, url, 'no keys', []),
    await startMatch(browser, url),
  ];
  for (const played of all) await playFor(played, WARM_UP_MS);
  for (const { page } of all) await page.evaluate(() => window.musicTicks.splice(0));
  // In turns, so that a change in the machine's speed falls on all alike.
  const times = all.map((): number[] => []);
  for (let ms = 0; ms < MEASURED_MS; ms += TURN_MS) {
    for (const [index, played] of all.entries()) times[index].push(...(await timeTurn(browser, played)));
  }
  const rows = [];
  for (const [index, { name, page, finish }] of all.entries()) {
    const [p50, p99, worst] = [0.5, 0.99, 1].map((share) => quantile(times[index], share));
    rows.push({
      play: name,
      'p50, p99, worst, ms': [p50, p99, worst].map((ms) => rounded(ms, 2)).join(', '),
      'p99 / refresh': rounded(p99 / FRAME_MS, 2),
      'p99 / busy’s': rounded(p99 / quantile(times[0], 0.99), 2),
      'music tick p50, p99, ms': await musicTicksOf(page),
      ...(await finish()),
    });
  }
  console.table(rows);
});
