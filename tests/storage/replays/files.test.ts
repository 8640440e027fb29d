import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { parse } from 'valibot';
import { describe, expect, test } from 'vitest';
import { playLikeAPerson } from '../../../benchmarks/support/person.ts';
import { ReplayError } from '../../../src/engine/replay/error.ts';
import { runAtOnce } from '../../../src/engine/replay/job.ts';
import { replayOf } from '../../../src/engine/replay/replay.ts';
import { startWorld } from '../../../src/engine/start.ts';
import { isBackup, readBackup, sectionOf } from '../../../src/storage/backup.ts';
import { mergeRecords, mergeSettings } from '../../../src/storage/merges.ts';
import { RECORDS_FORMAT } from '../../../src/storage/records.ts';
import { checkLogs } from '../../../src/storage/replays/recording-file.ts';
import {
  MAX_REPLAY_BYTES,
  mismatchesOf,
  readReplayFile,
  writeReplayFile,
} from '../../../src/storage/replays/replay-file.ts';
import { LINK_ROUTE, readReplayLink, writeReplayLink } from '../../../src/storage/replays/replay-link.ts';
import { SETTINGS_FORMAT } from '../../../src/storage/settings.ts';
import { dice, playGame, randomGame, seeds } from '../../engine/support/random-game.ts';
import { backupOf, manyGames, PLAYED_AT, recordedGame, timelineOf } from './games.ts';

const sample = (name) => readFileSync(new URL(`../../samples/${name}`, import.meta.url));
const game = recordedGame({}, 5000);
const file = writeReplayFile(game);
const linkOf = (shared) => writeReplayLink(shared).slice(LINK_ROUTE.length);
const edited = (changes) => JSON.stringify({ ...JSON.parse(file), ...changes });

function checked(read) {
  runAtOnce(checkLogs([read]));
  return read;
}
const readFile = (content) => checked(readReplayFile(Buffer.from(content)));
const readLink = (text) => checked(readReplayLink(text));

/** Anything but a ReplayError is a crash, and fails the test. */
function faultOf(read, input) {
  try {
    read(input);
    return 'none';
  } catch (error) {
    if (error instanceof ReplayError) return error.fault;
    throw error;
  }
}

function store(format, stored = {}) {
  let value = parse(format.schema, stored);
  const update = (change) => {
    value = change(value);
  };
  return { format, get: () => value, update };
}

function restore(content, { settings = store(SETTINGS_FORMAT), records = store(RECORDS_FORMAT) } = {}) {
  const sections = [sectionOf(settings, mergeSettings), sectionOf(records, mergeRecords)];
  const { games, merges } = runAtOnce(readBackup(Buffer.from(content), sections));
  for (const merge of merges) merge();
  return { games, settings: settings.get(), records: records.get() };
}

const RESAVED = {
  'a BOM': (text) => `\ufeff${text}`,
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'tabs and blank lines': (text) => `\n\n${JSON.stringify(JSON.parse(text), null, '\t')}\n\n`,
  'a code fence': (text) => `\`\`\`json\n${text}\`\`\`\n`,
  'its keys reversed': (text) =>
    JSON.stringify(JSON.parse(text), (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
    ),
  'UTF-16LE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16BE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'UTF-16LE and no BOM': (text) => Buffer.from(text, 'utf16le'),
  'UTF-16BE and no BOM': (text) => Buffer.from(text, 'utf16le').swap16(),
};

describe('a replay file', () => {
  test('keeps its date and its assistance, and comes back as imported', () => {
    expect(readFile(writeReplayFile({ ...game, assisted: true }))).toEqual({ ...game, assisted: true, imported: true });
    expect(readFile(edited({ imported: false })).imported).toBe(true);
  });

  test('with a set-up is assisted, whatever it says', () => {
    expect(readFile(writeReplayFile(recordedGame({ queue: 'III' }, 1000))).assisted).toBe(true);
  });

  test.each(Object.entries(RESAVED))('saved again with %s loads the same', (_, resave) => {
    expect(readFile(resave(file))).toEqual(readFile(file));
  });

  test('cut anywhere is called truncated', () => {
    const faults = seeds(file.trimEnd().length).map((length) => faultOf(readFile, file.slice(0, length)));
    expect(new Set(faults)).toEqual(new Set(['truncated']));
    expect(faultOf(readFile, edited({ log: game.replay.log.slice(0, 40) }))).toBe('truncated');
  });

  test.each([
    ['prose', 'Dear diary', 'not-replay'],
    ['other JSON', '{"name":"jfso"}', 'not-replay'],
    ['a list', `[${file}]`, 'not-replay'],
    ['a gzip bomb', gzipSync(Buffer.alloc(5_000_000)), 'not-replay'],
    ['a newer format', edited({ version: 3, log: {} }), 'newer'],
    ['newer rules', edited({ revision: 99 }), 'newer'],
    ['a comment', `// My best\n${file}`, 'damaged'],
    ['no rule set', file.replace('"rules": "modern",', ''), 'damaged'],
    ['no das', file.replace('"das": 150,', ''), 'damaged'],
    ['a stray comma', file.replace('{', '{,'), 'damaged'],
    ['a thousand years', edited({ result: { ...game.replay.result, time: 1000 * 365 * 86_400_000 } }), 'too-large'],
    ['deeply nested brackets', `{"format":"jfso-replay","a":${'['.repeat(1_000_000)}`, 'too-large'],
    ['a million values', edited({ more: new Array(1_000_000).fill(0) }), 'too-large'],
    ['too many bytes', Buffer.alloc(MAX_REPLAY_BYTES + 1, ' '), 'too-large'],
  ])('holding %s is refused for it', (_, content, fault) => {
    expect(faultOf(readFile, content)).toBe(fault);
  });
});

describe('a replay link', () => {
  test('holds any game whole, in characters that need no escaping', () => {
    for (const seed of seeds(200)) {
      const random = randomGame(seed, 40);
      const replay = replayOf(playGame({ ...random, options: { ...random.options, seed: 100 - seed } }));
      const link = linkOf({ replay, playedAt: PLAYED_AT, assisted: true });
      expect(link).toMatch(/^[\w.-]+[a-z]$/);
      expect(readLink(link)).toEqual({ replay, playedAt: PLAYED_AT, assisted: true, imported: true });
    }
  });

  test('of a 100-piece modern sprint is under 2,000 characters', () => {
    const sprint = { ...game, replay: replayOf(playLikeAPerson(startWorld({ rules: 'modern', mode: 'sprint' }))) };
    expect(sprint.replay.result).toMatchObject({ phase: 'finished' });
    expect(sprint.replay.result.pieces).toBeGreaterThanOrEqual(100);
    expect(`https://example.github.io/jfso/#/replays${writeReplayLink(sprint)}`.length).toBeLessThan(2000);
  });

  test('survives a wrapped line and the punctuation after it', () => {
    const link = linkOf(game);
    expect(readLink(`${link.slice(0, 120)}%0D%0A${link.slice(120)}).`)).toEqual(readLink(link));
  });

  test('cut anywhere before the end of its log is called truncated', () => {
    const link = linkOf(game).replace(/\.end$/, '');
    expect(new Set(seeds(link.length).map((length) => faultOf(readLink, link.slice(0, length))))).toEqual(
      new Set(['truncated']),
    );
  });

  test.each([
    ['words', 'hello.there', 'not-replay'],
    ['a newer layout', '3.anything', 'newer'],
    ['a thousand years', linkOf(game).replace('.playing.5000.', '.playing.31536000000000.'), 'too-large'],
    ['megabytes', `1.${'A'.repeat(2_000_000)}`, 'too-large'],
  ])('holding %s is refused for it', (_, link, fault) => {
    expect(faultOf(readLink, link)).toBe(fault);
  });
});

describe('a backup', async () => {
  const best = (score) => ({ time: 1, score, lines: 1, pieces: 1, playedAt: 1 });
  const games = [...manyGames(3), { ...game, assisted: true, imported: true }];
  const saved = {
    'jfso.settings': {
      version: 1,
      volume: 10,
      ghost: false,
      bindings: { neon: { left: ['KeyJ'] }, modern: { left: ['KeyJ'] } },
    },
    'jfso.records': {
      version: 1,
      bests: { 'neon/marathon': best(500), 'neon/zen': best(500), 'neon/ultra': best(500) },
    },
  };
  const backup = String(await backupOf(games, saved));

  test('restores every game with its notes', () => {
    expect(restore(backup).games).toEqual(games);
  });

  test('adds to the settings and records here, and overwrites none but a record that it beats', () => {
    const { settings, records } = restore(backup, {
      settings: store(SETTINGS_FORMAT, { volume: 90, bindings: { neon: { left: ['KeyA'] } } }),
      records: store(RECORDS_FORMAT, { bests: { 'neon/marathon': best(900), 'neon/zen': best(100) } }),
    });
    expect(settings).toMatchObject({
      volume: 90,
      ghost: false,
      bindings: { neon: { left: ['KeyA'] }, modern: { left: ['KeyJ'] } },
    });
    expect(records.bests).toEqual({ 'neon/marathon': best(900), 'neon/zen': best(500), 'neon/ultra': best(500) });
  });

  test.each(Object.entries(RESAVED))('saved again with %s loads the same', async (_, resave) => {
    expect(await isBackup(new Blob([resave(backup)]))).toBe(true);
    expect(restore(resave(backup))).toEqual(restore(backup));
  });

  test.each([
    ['is cut short', backup.slice(0, -9), /truncated/],
    ['is newer', backup.replace('"version":1', '"version":3'), /newer/],
    ['has newer settings', backup.replace('"version":1,"volume"', '"version":7,"volume"'), /newer.*jfso.settings/],
    ['has a bad setting', backup.replace('"volume":10', '"volume":"loud"'), /damaged.*jfso.settings/],
    ['has one bad log', backup.replace(game.replay.log, 'AAAA!'), /Game 4 /],
  ])('that %s says so', (_, content, message) => {
    expect(() => restore(content)).toThrow(message);
  });

  test('seeded damage to a file, a link or a backup is refused by name, or else plays', () => {
    const scraps = ['', '"', '\\', '{', ']', '.', '-', '0', '9e99', '99999', 'null', '\0', 'é', '_', '"__proto__":'];
    const readers = [
      [file, (text) => [readFile(text)]],
      [linkOf(game), (text) => [readLink(text)]],
      [backup, (text) => restore(text).games],
    ];
    const faults = seeds(3000).map((seed) => {
      const { below, pick } = dice(seed);
      const [text, read] = readers[seed % readers.length];
      const at = below(text.length);
      const damaged = text.slice(0, at) + pick(scraps) + text.slice(at + pick([0, 1, 1, below(60), below(9000)]));
      return faultOf((input) => read(input).map(({ replay }) => timelineOf(replay)), damaged);
    });
    expect(new Set(faults)).toEqual(new Set(['none', 'truncated', 'damaged', 'not-replay', 'newer', 'too-large']));
  });
});

test('the version 1 samples of a page’s file, a link and a backup still open and verify', () => {
  const exported = readFile(sample('replay-v1-exported.json'));
  const linked = readLink(String(sample('replay-link-v1.txt')).split(LINK_ROUTE)[1]);
  const { games, settings, records } = restore(sample('backup-v1.json'));
  expect(exported).toMatchObject({ playedAt: PLAYED_AT, assisted: true });
  expect(linked).toEqual(exported);
  expect([games.length, settings.volume, Object.keys(records.bests)]).toEqual([2, 25, ['modern/marathon']]);
  for (const { replay } of [exported, ...games]) expect(mismatchesOf(replay, timelineOf(replay).result)).toEqual([]);
});
