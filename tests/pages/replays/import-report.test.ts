import { afterEach, expect, test, vi } from 'vitest';
import { runAtOnce } from '../../../src/engine/replay/job.ts';
import { describeImport } from '../../../src/pages/replays/import-report.ts';
import { sectionsOf } from '../../../src/pages/replays/sections.ts';
import { readBackup } from '../../../src/storage/backup.ts';
import { CHOSEN_LOOK_FORMAT } from '../../../src/storage/looks/look.ts';
import { savedDrafts } from '../../../src/storage/looks/stores.ts';
import { RECORDS_FORMAT } from '../../../src/storage/records.ts';
import { openSaved } from '../../../src/storage/saved.ts';
import { SETTINGS_FORMAT } from '../../../src/storage/settings.ts';
import { stubLocalStorage } from '../../storage/local-storage.ts';
import { backupOf } from '../../storage/replays/games.ts';

afterEach(() => vi.unstubAllGlobals());

const versioned = (values) => Object.entries(values).map(([name, value]) => [`jfso.${name}`, { version: 1, ...value }]);

async function restore(here, theirs, { room = Infinity, refused = 0 } = {}) {
  const items = stubLocalStorage(room);
  vi.stubGlobal('window', new EventTarget());
  for (const [key, value] of versioned(here)) items.set(key, JSON.stringify(value));
  const [settings, records, look] = [SETTINGS_FORMAT, RECORDS_FORMAT, CHOSEN_LOOK_FORMAT].map((format) =>
    openSaved(format, () => {}),
  );
  const file = await backupOf([], Object.fromEntries(versioned(theirs)));
  const merged = runAtOnce(readBackup(file, sectionsOf({ settings, records, look }))).merges.map((merge) => merge());
  return { items, settings: settings.value, message: describeImport({ added: 2, known: 0, refused, merged }) };
}

test('DAS and ARR are restored where only soft drop was changed', async () => {
  const { settings, message } = await restore(
    { settings: { handling: { softDrop: 5 } } },
    { settings: { handling: { das: 83, arr: 0 } } },
  );
  expect(settings.handling).toMatchObject({ das: 83, arr: 0, softDrop: 5 });
  expect(message).toBe('Backup restored. Replays added: 2.');
});

test('keys are restored by command, unless the command or one of its keys was rebound here', async () => {
  const { settings, message } = await restore(
    { settings: { bindings: { modern: { left: ['KeyJ'] } } } },
    { settings: { bindings: { modern: { left: ['KeyH'], right: ['KeyL'], hold: ['KeyJ'], rotate180: [] } } } },
  );
  expect(settings.bindings).toEqual({ modern: { left: ['KeyJ'], right: ['KeyL'], rotate180: [] } });
  expect(message).toMatch(
    /^Kept as here: keys \(Modern · \w*\s?left\), keys \(Modern · Hold\)\. Taken from the backup: settings\./i,
  );
});

test('all that gave way to what is here is named, and so is what this version does not know', async () => {
  const side = (number, preset) => ({
    settings: { handling: { softDrop: number }, volume: number },
    records: { bests: { 'neon/zen': { time: 1, score: number, lines: 1, pieces: 1, playedAt: 1 } } },
    look: { block: { preset } },
  });
  const { message } = await restore(side(9, 'glass'), { ...side(5, 'flat'), trophies: {} });
  expect(message).toBe(
    'Skipped, as unknown to this version: jfso.trophies. ' +
      'Kept as here: Soft drop, Volume, record (Neon · Zen), the game’s look. Replays added: 2.',
  );
});

test('a drill’s record that gave way goes by the drill’s name', async () => {
  const side = (value) => {
    const best = { value, wins: 'lowest', playedAt: 1 };
    return { records: { drills: { 'openers/dtCannon': best, 'fumen/1x9k2': best, 'later/one': best } } };
  };
  const { message } = await restore(side(4000), side(5000));
  expect(message).toContain('Kept as here: record (Openers · DT Cannon), record (Fumen), record (later/one).');
});

test('drafts and replays that do not fit are named, and leave room for the next draft', async () => {
  const draft = (id, source) => ({ id, layer: 'block', name: '', editedAt: 1, source });
  const theirs = { settings: { volume: 5 }, drafts: { drafts: [draft('large', 'x'.repeat(5000))] } };
  const { items, message } = await restore({}, theirs, { room: 2000, refused: 3 });
  expect(message).toBe(
    'Could not be stored: drafts, replays (3). Keep the file, and import it again later. ' +
      'Taken from the backup: settings. Replays added: 2.',
  );
  savedDrafts().update((saved) => ({ ...saved, drafts: [...saved.drafts, draft('next', '')] }));
  expect(JSON.parse(items.get('jfso.drafts')).drafts).toMatchObject([{ id: 'next' }]);
});
