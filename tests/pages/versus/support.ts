import { signal } from '@preact/signals';
import { parse } from 'valibot';
import { advanceTo } from '../../../src/engine/clock.ts';
import { createMatchScreens } from '../../../src/pages/versus/match-screens.ts';
import { createProfiles } from '../../../src/pages/versus/profiles.ts';
import { createPerson } from '../../../src/session/seat-person.ts';
import { SETTINGS_FORMAT } from '../../../src/storage/settings.ts';
import { VERSUS_FORMAT } from '../../../src/storage/versus-set-up.ts';

function inMemory(format, value) {
  const saved = signal(parse(format.schema, value));
  return Object.assign(saved, { update: (change) => (saved.value = parse(format.schema, change(saved.value))) });
}

export function storesWith(setUp = {}, settings = {}) {
  return { setUp: inMemory(VERSUS_FORMAT, setUp), settings: inMemory(SETTINGS_FORMAT, settings) };
}

/** The page's screens, with bots that press nothing, on a clock that only `wait` moves. */
export function screensWith(chosen = {}) {
  const stores = storesWith(chosen);
  const profiles = createProfiles(stores);
  const people = [createPerson(() => {}), createPerson(() => {})];
  const stored = [];
  const bots = new Set();
  let nowMs = 0;
  let seed = 0;

  function idleBot(world) {
    bots.add(world);
    return { world, playTo: (timeMs) => advanceTo(world, timeMs), close: () => bots.delete(world) };
  }

  const screens = createMatchScreens({
    setUp: stores.setUp,
    sound: { play() {} },
    seed: () => ++seed,
    tuningOf: (who) => ({ handling: profiles[who].handling(), initialActions: false }),
    seatFor: ({ who }, world) => (who === 'bot' ? idleBot(world) : people[who === 'second' ? 1 : 0].seatAt(world)),
    store: (match) => stored.push(match),
  });
  const match = () => screens.current.value.match;

  function wait(ms) {
    for (const endMs = nowMs + ms; nowMs < endMs; ) {
      nowMs += 10;
      screens.frame(nowMs);
    }
    return nowMs;
  }

  return {
    screens,
    profiles,
    stored,
    bots,
    match,
    wait,
    step: () => screens.current.value.step,
    wins: () => match().series.entrants.map(({ wins }) => wins),
    /** Presses the main button, and waits for the countdown. */
    proceed() {
      screens.proceed(nowMs);
      wait(1600);
    },
    topOut(...persons) {
      for (let piece = 0; piece < 20; piece++) for (const i of persons) people[i].controls.tap('hardDrop', nowMs);
      wait(20);
    },
  };
}
