import type { Page } from 'playwright-core';
import type { Summary } from '../../../src/storage/replays/game.ts';
import { backupOf, manyGames } from '../../storage/replays/games.ts';
import { downloaded } from './page.ts';

/** Picks a file with the Import button's picker. The page must be at `#/replays`. */
export function pickFile(page: Page, content: string | Buffer, name = 'game.json'): Promise<void> {
  return page.setInputFiles('[type=file]', { name, mimeType: 'application/json', buffer: Buffer.from(content) });
}

/** Fills the library with short games as a player could, by restoring a backup. The page must be at `#/replays`. */
export async function fillLibrary(page: Page, count: number): Promise<void> {
  await pickFile(page, await backupOf(manyGames(count)));
  await page.getByText(`Replays added: ${count}.`).waitFor({ timeout: 170_000 });
  await page.locator('.rows li').first().waitFor();
}

/** What the library's database holds, read past the page's own code. */
export function storedGames(page: Page): Promise<Summary[]> {
  return page.evaluate(async () => {
    const resultOf = <T>(request: IDBRequest<T>): Promise<T> =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await resultOf(indexedDB.open('jfso'));
    const games = await resultOf(database.transaction('summaries').objectStore('summaries').getAll());
    database.close();
    return games.sort((a, b) => a.playedAt - b.playedAt);
  });
}

/** Presses a button, and reads the file that it hands over. */
export async function downloadBy(page: Page, name: string): Promise<{ path: string; text: string }> {
  const { path, bytes } = await downloaded(page.getByRole('button', { name }).first());
  return { path, text: String(bytes) };
}
