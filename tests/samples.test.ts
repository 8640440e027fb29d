import { readBySchema } from '../src/storage/schema.ts';
import 'fake-indexeddb/auto';
import { readdirSync, readFileSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import { parse } from 'valibot';
import { expect, test } from 'vitest';
import { playMatch, playReplay } from '../src/engine/index.ts';
import { runAtOnce } from '../src/engine/replay/job.ts';
import { readReport } from '../src/pages/bench/results/read.ts';
import { readLookLink, writeLookLink } from '../src/pages/lab/look-link.ts';
import { SET_UP_FORMAT } from '../src/pages/play/practice/saved-set-up.ts';
import { SUSPENDED_FORMAT } from '../src/pages/versus/suspended.ts';
import { readLookFile, writeLookFile } from '../src/shader/import/look-file.ts';
import { readBackup, sectionOf, writeBackup } from '../src/storage/backup.ts';
import { DRAFTS_FORMAT, SAVED_LOOKS_FORMAT } from '../src/storage/looks/collections.ts';
import { CHOSEN_LOOK_FORMAT } from '../src/storage/looks/look.ts';
import { SHADER_FAILURES_FORMAT } from '../src/storage/looks/shader-failures.ts';
import { RECORDS_FORMAT } from '../src/storage/records.ts';
import { putGame, transact } from '../src/storage/replays/database.ts';
import { readGame } from '../src/storage/replays/library.ts';
import { MATCH_LINK_ROUTE, readMatchLink, writeMatchLink } from '../src/storage/replays/match-link.ts';
import { readRecordingFile } from '../src/storage/replays/recording-file.ts';
import { readReplayFile, writeReplayFile } from '../src/storage/replays/replay-file.ts';
import { readReplayLink, writeReplayLink } from '../src/storage/replays/replay-link.ts';
import { writeBySchema } from '../src/storage/saved.ts';
import { SETTINGS_FORMAT } from '../src/storage/settings.ts';
import { VERSUS_FORMAT } from '../src/storage/versus-set-up.ts';

const afterRoute = (text) => text.trim().split('/link/')[1];
const stored = (format) => (text) => [
  writeBySchema(format, readBySchema(format, JSON.parse(text)).value),
  JSON.parse(text),
];
const played = (text) => [JSON.stringify(playReplay(JSON.parse(text)).replay()), JSON.stringify(JSON.parse(text))];

async function backup(text) {
  const held = JSON.parse(text);
  // The sample's settings leave out those at their default.
  held.saved['jfso.settings'] = {
    ...SETTINGS_FORMAT.write(parse(SETTINGS_FORMAT.schema, {})),
    ...held.saved['jfso.settings'],
  };
  const all = [SETTINGS_FORMAT, RECORDS_FORMAT, CHOSEN_LOOK_FORMAT, SAVED_LOOKS_FORMAT, DRAFTS_FORMAT];
  const formats = all.filter(({ key }) => key in held.saved);
  const sections = formats.map((format) => {
    const saved = { format, update: (change) => Object.assign(saved, { value: change() }) };
    return sectionOf(saved, (_, theirs) => theirs);
  });
  const { games, merges, pictures } = runAtOnce(readBackup(Buffer.from(text), sections));
  for (const merge of merges) merge();
  return [JSON.parse(await (await writeBackup(sections, [games], pictures)).text()), held];
}

async function lookLink(text) {
  const { pictures, ...look } = await readLookLink(afterRoute(text));
  return [await writeLookLink(look, pictures), text].map((link) => {
    const [version, data] = afterRoute(link).split('.');
    return [version, JSON.parse(inflateSync(Buffer.from(data, 'base64url')))];
  });
}

async function database(text) {
  const { summaries, parts } = JSON.parse(text);
  await transact('readwrite', async (stores) => {
    for (const summary of summaries) await stores.summaries.put(summary);
    for (const { key, value } of parts) await stores.parts.put(value, key);
  });
  for (const summary of summaries) {
    const { replay } = await readGame(summary.id);
    await transact('readwrite', (stores) => putGame(stores, summary, replay));
  }
  const rows = await transact('readonly', (stores) => Promise.all(parts.map(({ key }) => stores.parts.get(key))));
  return [rows, parts.map(({ value }) => value)];
}

function matchLink(text) {
  const [, link] = text.trim().split('#/replays');
  return [writeMatchLink(readMatchLink(link.slice(MATCH_LINK_ROUTE.length))), link];
}

function matchFile(text) {
  const match = readRecordingFile(Buffer.from(text));
  return [writeReplayFile({ ...match, replay: playMatch(match.replay).replay() }), text];
}

/** Each gives what opening the sample led to, and what the sample holds. */
const OPENERS = {
  'backup-v1.json': backup,
  'backup-v2.json': backup,
  'bench-v1.json': (text) => [readReport(Buffer.from(text)), JSON.parse(text)],
  'database-v1.json': database,
  'database-v1-race.json': database,
  'drafts-v1.json': stored(DRAFTS_FORMAT),
  'drafts-v2.json': stored(DRAFTS_FORMAT),
  'look-file-v1.json'(text) {
    const [{ look, pictures }] = readLookFile('a.json', JSON.parse(text));
    return [writeLookFile(look, pictures), text];
  },
  'look-link-v1.txt': lookLink,
  'look-link-v2.txt': lookLink,
  'look-v2.json': stored(CHOSEN_LOOK_FORMAT),
  'looks-v2.json': stored(SAVED_LOOKS_FORMAT),
  'look-v1.json': stored(CHOSEN_LOOK_FORMAT),
  'looks-v1.json': stored(SAVED_LOOKS_FORMAT),
  'match-link-v1.txt': matchLink,
  'match-link-v1-online.txt': matchLink,
  'match-v1.json': matchFile,
  'match-v1-online.json': matchFile,
  'suspended-match-v1.json': stored(SUSPENDED_FORMAT),
  'versus-v1.json': stored(VERSUS_FORMAT),
  'practice-v1.json': stored(SET_UP_FORMAT),
  'records-v1.json': stored(RECORDS_FORMAT),
  'records-v1-drills.json': stored(RECORDS_FORMAT),
  'replay-link-v1.txt': (text) => [afterRoute(writeReplayLink(readReplayLink(afterRoute(text)))), afterRoute(text)],
  'replay-v1-classic.json': played,
  'replay-v1-exported.json': (text) => [writeReplayFile(readReplayFile(Buffer.from(text))), text],
  'replay-v1-modern.json': played,
  'replay-v1-neon.json': played,
  'replay-v2.json': played,
  'replay-v2-cheese.json': played,
  'replay-v2-finesse.json': played,
  'settings-v1.json': stored(SETTINGS_FORMAT),
  'verdicts-v1.json': stored(SHADER_FAILURES_FORMAT),
};

test.each(readdirSync('tests/samples'))('%s opens unchanged', async (name) => {
  const [opened, held] = await OPENERS[name](readFileSync(`tests/samples/${name}`, 'utf8'));
  expect(opened).toEqual(held);
});
