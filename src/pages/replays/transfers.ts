import { ReplayError } from '../../engine/replay/error.ts';
import { runInSlices } from '../../session/slices.ts';
import { type Backup, isBackup, MAX_BACKUP_BYTES, readBackup, writeBackup } from '../../storage/backup.ts';
import { reportDatabaseError } from '../../storage/replays/database.ts';
import { type NotedReplay, newGameId } from '../../storage/replays/game.ts';
import { addGames, listGames, readGames } from '../../storage/replays/library.ts';
import { checkLogs, checkSize, MAX_REPLAY_BYTES, readReplayFile } from '../../storage/replays/replay-file.ts';
import { replaysText } from '../../text/replays.ts';
import { download } from '../../ui/download.ts';
import { notify } from '../../ui/notices.tsx';
import type { App } from '../app.ts';
import { unstoredGame } from '../pending-games.ts';
import { problemOf } from './problems.ts';
import { sectionsOf } from './sections.ts';
import { stampOf } from './sharing.ts';

type OnProgress = (done: number) => void;

function importedText(added: number, known: number, isRestored: boolean): string {
  const text = replaysText.value;
  return [isRestored && text.restored, text.added(added), known > 0 && text.known(known)].filter(Boolean).join(' ');
}

async function readFile(app: App, file: File, onProgress: OnProgress): Promise<Backup> {
  const isBackupFile = await isBackup(file);
  checkSize(file.size, isBackupFile ? MAX_BACKUP_BYTES : MAX_REPLAY_BYTES);
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (isBackupFile) return runInSlices(readBackup(bytes, sectionsOf(app)), onProgress);
  const games = [readReplayFile(bytes)];
  await runInSlices(checkLogs(games));
  return { games, merges: [] };
}

/** A file is checked whole before any of it is stored. A lone replay then opens, even if it could not be stored. */
export async function importFiles(app: App, files: readonly File[], onProgress: OnProgress): Promise<void> {
  const { hash } = location;
  const read: Backup[] = [];
  for (const file of files) {
    try {
      read.push(await readFile(app, file, (done) => onProgress(done / 4)));
    } catch (error) {
      notify({ text: () => replaysText.value.inFile(file.name, problemOf(error)) });
    }
  }
  if (read.length === 0) return;

  const games = read.flatMap((backup) => backup.games);
  const merges = read.flatMap((backup) => backup.merges);
  const isLone = files.length === 1 && games.length === 1 && merges.length === 0;
  let id = newGameId();
  for (const merge of merges) merge();
  try {
    const { ids, added } = await addGames(games, (done) => onProgress((1 + 3 * done) / 4));
    notify({ text: () => importedText(added, ids.length - added, merges.length > 0), brief: true });
    [id] = ids;
  } catch (error) {
    reportDatabaseError(error);
    if (isLone) unstoredGame.value = { id, read: () => games[0] };
    else notify({ text: () => replaysText.value.notStored });
  }
  if (isLone && location.hash === hash) location.assign(`#/replays/${id}`);
}

/** Whatever can be read is worth saving, so trouble with the rest is only reported. */
async function* readableGames(onProgress: OnProgress): AsyncGenerator<NotedReplay[]> {
  try {
    const { summaries, unreadable } = await listGames();
    let written = 0;
    for await (const batch of readGames(summaries.map(({ id }) => id))) {
      const games = batch.filter((game) => game !== null);
      written += games.length;
      onProgress(written / summaries.length);
      yield games;
    }
    if (written < summaries.length + unreadable) notify({ text: () => replaysText.value.incomplete });
  } catch {
    notify({ text: () => replaysText.value.incomplete });
  }
}

export async function backUp(app: App, onProgress: OnProgress): Promise<void> {
  try {
    download(`jfso-backup-${stampOf(Date.now())}.json`, await writeBackup(sectionsOf(app), readableGames(onProgress)));
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    notify({ text: () => problemOf(error) });
  }
}
