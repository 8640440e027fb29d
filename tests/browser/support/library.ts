import type { Page } from 'playwright-core';
import { backupOf, manyGames } from '../../library/games.ts';

/** Picks a file with the Import button's picker. The page must be at `#/replays`. */
export function pickFile(page: Page, content: string | Buffer, name = 'game.json') {
  return page.setInputFiles('[type=file]', { name, mimeType: 'application/json', buffer: Buffer.from(content) });
}

/** Fills the library as a player could, by restoring a backup: of these games, or of so many short ones. */
export async function fillLibrary(page: Page, games: number | object[], saved = {}) {
  const list = typeof games === 'number' ? manyGames(games) : games;
  await pickFile(page, await backupOf(list, { 'jfso.records': { version: 1 }, ...saved }));
  await page.getByText(/Backup restored|Sauvegarde restaurée/).waitFor({ timeout: 170_000 });
  await page.locator('.rows li').first().waitFor();
}
