import { ReplayError } from '../../engine/replay/error.ts';
import { runInSlices } from '../../session/slices.ts';
import { type Backup, isBackup, MAX_BACKUP_BYTES, readBackup, writeBackup } from '../../storage/backup.ts';
import { picturesNamedIn, storePictures } from '../../storage/looks/pictures.ts';
import { reportDatabaseError } from '../../storage/replays/database.ts';
import { newGameId, type Recording, summaryOf } from '../../storage/replays/game.ts';
import { addGames, listGames, readGames, twinKeyOf } from '../../storage/replays/library.ts';
import { checkLogs, readRecordingFile } from '../../storage/replays/recording-file.ts';
import { checkSize, MAX_REPLAY_BYTES } from '../../storage/replays/replay-file.ts';
import { keepUnstored, storeUnstored, unstoredGames } from '../../storage/replays/unstored.ts';
import { replaysText } from '../../text/replays.ts';
import { download } from '../../ui/download.ts';
import { notify } from '../../ui/notices.tsx';
import { problemOf } from '../../ui/replay-problems.ts';
import { stampOf } from '../../ui/share-game.ts';
import type { App } from '../app.ts';
import { importTtc, isTetrioFile } from '../ttc/drop.ts';
import { describeImport, type ImportReport, isComplete } from './import-report.ts';
import { sectionsOf } from './sections.ts';

type OnProgress = (done: number) => void;

async function readFile(app: App, file: File, onProgress: OnProgress): Promise<Backup> {
  const isBackupFile = await isBackup(file);
  checkSize(file.size, isBackupFile ? MAX_BACKUP_BYTES : MAX_REPLAY_BYTES);
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (isBackupFile) return runInSlices(readBackup(bytes, sectionsOf(app)), onProgress);
  const games = [readRecordingFile(bytes)];
  await runInSlices(checkLogs(games));
  return { games, merges: [], pictures: new Map() };
}

/** Returns its id in memory. */
function keepUntilStored(game: Recording): string {
  const key = twinKeyOf(game);
  const twin = [...unstoredGames.peek().values()].find((other) => twinKeyOf(other.game) === key);
  if (twin) return twin.summary.id;
  const summary = summaryOf(newGameId(), game);
  keepUnstored({ summary, game, store: () => addGames([game]) });
  return summary.id;
}

/** A file is checked whole before any of it is stored. A lone replay then opens, even if it could not be stored. */
export async function importFiles(app: App, files: readonly File[], onProgress: OnProgress): Promise<void> {
  const { hash } = location;
  const read: Backup[] = [];
  if (files.some(isTetrioFile)) return importTtc(app, files);
  for (const file of files) {
    try {
      read.push(await readFile(app, file, (done) => onProgress(done / 4)));
    } catch (error) {
      notify({ text: () => replaysText.value.inFile(file.name, problemOf(error)) });
    }
  }
  if (read.length === 0) return;

  const games = read.flatMap((backup) => backup.games);
  // First, so that a look finds its pictures as soon as it is restored.
  const hasPictures = await storePictures(new Map(read.flatMap((backup) => [...backup.pictures])));
  const merged = read.flatMap((backup) => backup.merges).map((merge) => merge());
  if (!hasPictures) merged.push({ key: 'pictures', outcome: 'not-stored', kept: [] });
  const isLone = files.length === 1 && games.length === 1 && merged.length === 0;
  let report: ImportReport = { added: 0, known: 0, refused: games.length, merged };
  let id: string | undefined;
  // The files may hold games that are still in memory here, which must not be stored twice.
  await storeUnstored();
  try {
    const { ids } = await addGames(games, ({ added, known }) => {
      report = { added, known, refused: games.length - added - known, merged };
      onProgress((1 + (3 * (added + known)) / games.length) / 4);
    });
    [id] = ids;
  } catch (error) {
    reportDatabaseError(error);
    if (isLone) id = keepUntilStored(games[0]);
  }
  const hasFailed = report.refused > 0 || merged.some(({ outcome }) => outcome === 'not-stored');
  notify({ text: () => describeImport(report), brief: isComplete(report), calm: !hasFailed });
  if (isLone && location.hash === hash) location.assign(`#/replays/${id}`);
}

/** Whatever can be read is worth saving, so trouble with the rest is only reported. */
async function* readableGames(onProgress: OnProgress): AsyncGenerator<Recording[]> {
  const unstored = unstoredGames.peek();
  yield [...unstored.values()].map(({ game }) => game);
  try {
    const { summaries, unreadable } = await listGames();
    const ids = summaries.map(({ id }) => id).filter((id) => !unstored.has(id));
    let written = 0;
    for await (const batch of readGames(ids)) {
      const games = batch.filter((game) => game !== null);
      written += games.length;
      onProgress(written / ids.length);
      yield games;
    }
    if (written < ids.length + unreadable) notify({ text: () => replaysText.value.incomplete });
  } catch {
    notify({ text: () => replaysText.value.unlisted });
  }
}

export async function backUp(app: App, onProgress: OnProgress): Promise<void> {
  try {
    const sections = sectionsOf(app);
    const pictures = await picturesNamedIn(JSON.stringify(sections.map(({ read }) => read())));
    download(
      `jfso-backup-${stampOf(Date.now())}.json`,
      await writeBackup(sections, readableGames(onProgress), pictures),
    );
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    notify({ text: () => problemOf(error) });
  }
}
