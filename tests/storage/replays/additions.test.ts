// Each test adds to the real tables what a later JF/So would. `forget` goes back to what this one knows.
import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { run as verify } from '../../../src/cli/verify.ts';
import { applyEntry } from '../../../src/engine/clock.ts';
import { createGame, playReplay } from '../../../src/engine/index.ts';
import { ADDED_ENTRIES } from '../../../src/engine/log.ts';
import { choice, flag, integer } from '../../../src/engine/option-kinds.ts';
import { HANDLING_OPTIONS, OPTIONS } from '../../../src/engine/options.ts';
import { packLog, unpackLog } from '../../../src/engine/replay/log-codec.ts';
import { checkReplay, REPLAY_FORMAT, replayOf, startReplay } from '../../../src/engine/replay/replay.ts';
import { seek } from '../../../src/engine/replay/timeline.ts';
import { REVISIONS } from '../../../src/engine/rules/rule-sets.ts';
import { startWorld } from '../../../src/engine/start.ts';
import { readUnfinished } from '../../../src/pages/play/autosave/resume.ts';
import { writeReplayFile } from '../../../src/storage/replays/replay-file.ts';
import { LINK_ROUTE, readReplayLink, writeReplayLink } from '../../../src/storage/replays/replay-link.ts';
import { saveProgress } from '../../../src/storage/replays/unfinished.ts';
import { recordedGame, timelineOf } from './games.ts';

const sample = (name) => readFileSync(`tests/samples/${name}`, 'utf8');
const OLD = JSON.parse(sample('replay-v1-modern.json'));
const OLD_LINK = sample('replay-link-v1.txt').trim().split(LINK_ROUTE)[1];
const AS_BEFORE = { laterLines: 40, handling: { lean: 'neither' } };
const linkOf = (game) => writeReplayLink(game).slice(LINK_ROUTE.length);
const withFault = (fault) => expect.objectContaining({ fault });

/** Their defaults are not their values from before, so that one cannot pass for the other. */
function addOptions() {
  OPTIONS.laterLines = { ...integer(20, 1000), added: { version: 3, before: 40 } };
  HANDLING_OPTIONS.lean = {
    ...choice(['neither', 'drop', 'side'], 'drop'),
    added: { version: 3, before: 'neither' },
  };
}

const ENTRY_KINDS = ADDED_ENTRIES.length;

function forget() {
  delete OPTIONS.laterLines;
  delete OPTIONS.mirrored;
  delete HANDLING_OPTIONS.lean;
  delete REPLAY_FORMAT.migrations[2];
  ADDED_ENTRIES.length = ENTRY_KINDS;
  REVISIONS.length = 1;
}
afterEach(forget);

function tunedLog(handling) {
  const world = startWorld(AS_BEFORE);
  applyEntry(world, { type: 'tune', time: 5, tuning: { handling, initialActions: true, gravity: false } });
  return [replayOf(world).log, world.log];
}

describe('a new option', () => {
  test('takes its value from before in an old replay, which is written back as it was', () => {
    addOptions();
    expect(startWorld().options).toMatchObject({ laterLines: 20, handling: { lean: 'drop' } });
    expect(startReplay(checkReplay(OLD)).options).toMatchObject(AS_BEFORE);
    expect(JSON.stringify(playReplay(OLD).replay())).toBe(JSON.stringify(OLD));
  });

  test('is checked by name', () => {
    addOptions();
    expect(() => createGame({ laterLines: 0 })).toThrow('"laterLines": expected an integer from 1 to 1000, got 0');
    expect(() => createGame({ handling: { lean: 'up' } })).toThrow('"handling.lean": expected one of neither');
  });

  test('makes a replay of its version, which an older JF/So refuses', () => {
    addOptions();
    const replay = createGame({ laterLines: 40, handling: { lean: 'side' } }).replay();
    expect(replay).toMatchObject({ version: 3, options: { laterLines: 40, handling: { lean: 'side' } } });
    expect(playReplay(replay).replay()).toEqual(replay);
    forget();
    expect(() => playReplay(replay)).toThrow(withFault('newer'));
  });

  test('does not excuse a replay that lacks an option of its own version', () => {
    addOptions();
    const without = (replay, name) =>
      JSON.parse(JSON.stringify(replay, (key, value) => (key === name ? undefined : value)));
    expect(() => checkReplay(without(OLD, 'arr'))).toThrow('it lacks the option "arr"');
    expect(() => checkReplay(without(createGame().replay(), 'lean'))).toThrow('it lacks the option "lean"');
  });

  test('goes into a tuning only when it differs from before, and an older JF/So then refuses the log', () => {
    addOptions();
    const [plain, plainEntries] = tunedLog({ das: 90, lean: 'neither' });
    const [leaning, entries] = tunedLog({ das: 90, lean: 'side' });
    expect([unpackLog(plain), unpackLog(leaning)]).toEqual([plainEntries, entries]);
    expect(entries[0].tuning.handling.lean).toBe('side');
    forget();
    expect(packLog(unpackLog(plain))).toBe(plain);
    expect(() => unpackLog(leaning)).toThrow(withFault('newer'));
  });

  test('leaves an old link as it is, and the file and link of a game that does not use it', () => {
    const game = recordedGame({}, 2000);
    const released = [linkOf(game), writeReplayFile(game)];
    addOptions();
    const same = recordedGame(AS_BEFORE, 2000);
    expect([linkOf(same), writeReplayFile(same)]).toEqual(released);
    expect(linkOf(readReplayLink(OLD_LINK))).toBe(OLD_LINK);
    expect(startReplay(readReplayLink(OLD_LINK).replay).options).toMatchObject(AS_BEFORE);
  });

  test('is named in a link, which an older JF/So refuses', () => {
    addOptions();
    const game = recordedGame({ laterLines: 100 }, 2000, { imported: true });
    const link = linkOf(game);
    expect(link).toMatch(/^3\..*\.laterLines-100\..*lean-drop\.[\w-]+\.end$/);
    expect(readReplayLink(link)).toEqual(game);
    expect(() => readReplayLink(link.slice(0, link.indexOf('0.lean')))).toThrow(withFault('truncated'));
    expect(() => readReplayLink(link.replace('lean-', 'handling-'))).toThrow('it lacks the option "lean"');

    OPTIONS.mirrored = { ...flag(true), added: { version: 4, before: false } };
    expect(startReplay(readReplayLink(link).replay).options).toMatchObject({ laterLines: 100, mirrored: false });
    expect(readReplayLink(linkOf(recordedGame({}, 2000))).replay.options.mirrored).toBe(true);
    forget();
    expect(() => readReplayLink(link)).toThrow(withFault('newer'));
  });
});

test('a new kind of log entry is packed among the keys, and an older JF/So refuses it', () => {
  ADDED_ENTRIES.push({ type: 'garbage', fields: ['lines', 'col'] });
  const entries = [
    { type: 'garbage', time: 3, lines: 1, col: 0 },
    { type: 'press', time: 10, action: 'left' },
    { type: 'garbage', time: 10, lines: 4, col: 9 },
    { type: 'release', time: 500, action: 'left' },
  ];
  const log = packLog(entries);
  expect(unpackLog(log)).toEqual(entries);
  expect(packLog(unpackLog(OLD.log))).toBe(OLD.log);
  forget();
  expect(() => unpackLog(log)).toThrow(withFault('newer'));
});

test('a new version of the replay migrates old files and links, and is the one written', () => {
  const { seed } = readReplayLink(OLD_LINK).replay.options;
  REPLAY_FORMAT.migrations[2] = (older) => ({ ...older, options: { ...older.options, seed: -older.options.seed } });
  const migrated = checkReplay(OLD);
  expect(migrated).toEqual({
    ...OLD,
    version: 2,
    options: { ...OLD.options, fullRows: false, seed: -OLD.options.seed },
  });
  expect(checkReplay(migrated)).toEqual(migrated);
  expect(readReplayLink(OLD_LINK).replay.options.seed).toBe(-seed);
  expect(createGame().replay().version).toBe(2);
});

describe('a new revision of the rules', () => {
  function addRevision() {
    const [first] = REVISIONS;
    REVISIONS.push({ ...first, modern: { ...first.modern, previews: 1, actions: ['left', 'right', 'hardDrop'] } });
  }

  test('is what a new game plays and is written with, and an older JF/So refuses it', () => {
    addRevision();
    const game = createGame({ rules: 'modern' });
    expect([game.snapshot().next.length, game.replay().revision]).toEqual([1, 2]);
    expect(playReplay({ ...OLD, revision: 2 }).replay().result).not.toEqual(OLD.result);
    forget();
    expect(() => playReplay(game.replay())).toThrow(withFault('newer'));
  });

  test('leaves an old game its own: played, verified, sought, played on and resumed', async () => {
    addRevision();
    expect(playReplay(OLD).replay()).toEqual(OLD);

    const print = vi.spyOn(console, 'log').mockImplementation(() => {});
    expect(await verify(['tests/samples/replay-v1-modern.json'])).toBe(0);
    print.mockRestore();

    const timeline = timelineOf(OLD);
    expect(timeline.result).toEqual(OLD.result);
    const halfway = seek(timeline, 25_000).branch();
    expect(halfway.rules).toBe(REVISIONS[0].modern);
    const replay = replayOf(halfway);
    expect(replay.revision).toBe(1);

    await saveProgress({ id: 'old', result: replay.result, unfinished: { savedAt: 1 } }, replay, 0);
    expect(replayOf((await readUnfinished('old')).world)).toEqual(replay);
  });
});
