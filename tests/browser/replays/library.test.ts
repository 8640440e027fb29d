import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { writeReplayFile } from '../../../src/storage/replays/replay-file.ts';
import { backupOf, recordedGame } from '../../storage/replays/games.ts';
import { downloadBy, fillLibrary, pickFile, storedGames } from '../support/library.ts';
import { button, expectAccessible, loaded, open, snapshot } from '../support/page.ts';
import { press, started, stored } from '../support/play.ts';

const file = writeReplayFile(recordedGame({}, 5000, { assisted: true }));

test('a dropped file is imported once and is no record, and a bad file or link changes nothing', async () => {
  const page = await open('#/replays');
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'game.json'));
      return transfer;
    },
    [...Buffer.from(`\ufeff${file}`, 'utf16le')],
  );
  await page.dispatchEvent('main', 'dragover', { dataTransfer });
  await page.getByText('Drop to import').waitFor();
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await page.getByText('Verified', { exact: true }).waitFor();
  await press(page, 'Escape');
  await pickFile(page, file);
  await page.getByText('Already here: 1.').waitFor();
  await page.getByRole('link', { name: 'All replays' }).click();
  const before = await storedGames(page);
  expect([before, await stored(page, 'jfso.records')]).toMatchObject([[{ imported: true, assisted: true }], null]);

  const bad = {
    truncated: file.slice(0, 300),
    'not a JF/So replay': '<b>hello</b>',
    newer: file.replace('"version": 1', '"version": 99'),
  };
  for (const [words, content] of Object.entries(bad)) {
    await pickFile(page, content, '<i>bad.json');
    await page.getByRole('alert').filter({ hasText: '<i>bad.json' }).filter({ hasText: words }).waitFor();
  }
  await page.evaluate(() => location.assign('#/replays/link/1.1.modern'));
  await page.getByText('The link is truncated').waitFor();
  await expectAccessible(page);
  expect(await storedGames(page)).toEqual(before);
});

test('one file restores everything, merging with what is here, and backs it all up again', async () => {
  const sample = readFileSync('tests/samples/backup-v1.json', 'utf8');
  const page = await open('#/replays', { storage: { 'jfso.settings': { version: 1, level: 9 } } });
  await fillLibrary(page, 2);
  await pickFile(page, sample);
  await page.getByText('Backup restored. Replays added: 2.').waitFor();
  await page.locator('.rows .tag.best').waitFor();
  const backup = JSON.parse((await downloadBy(page, 'Back up everything')).text);
  const { saved, replays } = JSON.parse(sample);
  expect(backup.saved).toMatchObject({ ...saved, 'jfso.settings': { volume: 25, level: 9 } });
  expect(backup.replays).toHaveLength(4);
  expect(backup.replays).toEqual(expect.arrayContaining(replays));
});

test('a long list holds only the rows in view, and can be filtered, walked by keys and pruned', async () => {
  const page = await open('#/replays');
  await fillLibrary(page, 600);
  await page.locator('main').evaluate((main) => main.scrollTo(0, main.scrollHeight));
  await page.locator('[aria-posinset="600"] a').focus();
  expect(await page.locator('.rows li').count()).toBeLessThan(30);
  for (let row = 599; row > 575; row--) {
    await page.locator(`[aria-posinset="${row}"]`).waitFor();
    await press(page, 'ArrowUp');
  }
  expect(await page.locator('li:focus-within').getAttribute('aria-posinset')).toBe('576');

  for (const name of ['Classic', 'Sprint']) await page.getByRole('button', { name, exact: true }).click();
  await page.getByText('Games · 50').waitFor();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Delete' }).first().click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await page.getByText('Games · 49').waitFor();
});

test('an edited score is corrected in the list, and a double click deletes one record, which can be undone', async () => {
  const best = (score) => ({ time: 1, score, lines: 1, pieces: 1, playedAt: 1 });
  const bests = { 'neon/marathon': best(999_900), 'neon/zen': best(40) };
  const drills = { 'clears/pco': { value: 7, wins: 'highest', playedAt: 1 } };
  const page = await open('#/replays', { storage: { 'jfso.records': { version: 1, bests, drills } } });
  const { replay, ...notes } = recordedGame({}, 3000);
  await pickFile(page, await backupOf([{ ...notes, replay: { ...replay, result: { ...replay.result, score: 777 } } }]));
  await page.getByText('does not give the result').waitFor();
  await press(page, 'Escape');
  await page.locator('.rows').getByText('Corrected').waitFor();
  expect(await page.locator('.rows .achieved').textContent()).toBe(`${replay.result.score}`);

  await button(page, 'Delete a record').click();
  await button(page, 'Delete: Neon · Marathon').dblclick();
  expect((await stored(page, 'jfso.records')).bests).toEqual({ 'neon/zen': best(40) });
  await expectAccessible(page);
  await button(page, 'Undo: Neon · Marathon').click();
  expect(await page.locator('.drill-bests tr').textContent()).toBe('Perfect clears · After PCO7');
  await button(page, 'Delete: Perfect clears · After PCO').click();
  expect(await stored(page, 'jfso.records')).toEqual({ version: 1, bests, drills: {} });
  await button(page, 'Undo: Perfect clears · After PCO').click();
  expect(await stored(page, 'jfso.records')).toEqual({ version: 1, bests, drills });
});

test('persistence is asked for after a game, and a refusal suggests a backup until play goes on, in one visit only', async () => {
  function refuse() {
    window.askedOn = [];
    navigator.storage.persist = async () => !window.askedOn.push(window.jfso?.snapshot()?.screen);
  }
  const page = await started('?rules=modern', { prepare: (page) => page.addInitScript(refuse) });
  while ((await snapshot(page)).screen === 'playing') await press(page, 'Space');
  const suggestion = page.getByRole('status').filter({ hasText: 'backup' });
  await suggestion.waitFor();
  expect(await page.evaluate(() => window.askedOn)).toEqual(['over']);
  await press(page, 'KeyR');
  await suggestion.waitFor({ state: 'detached' });
  await page.reload();
  await loaded(page);
  expect([await page.evaluate(() => window.askedOn), await suggestion.count()]).toEqual([[], 0]);
});

/** Each runs before the page does. The last two leave a database that holds one thing of value. */
function spoil(fault) {
  const refuse = (name) => () => {
    throw new DOMException('', name);
  };
  if (fault === 'blocked') IDBFactory.prototype.open = refuse('SecurityError');
  else if (fault === 'full') IDBObjectStore.prototype.put = refuse('QuotaExceededError');
  else {
    const request = indexedDB.open('jfso', fault === 'newer' ? 2 : 1);
    request.onupgradeneeded = () => request.result.createObjectStore('summaries').put({ precious: true }, 'key');
  }
}

test.each(['blocked', 'full', 'could not be read', 'newer'])(
  'with a bad database, the game plays on and says "%s" once, and its replay can be watched and backed up',
  async (fault) => {
    const page = await started('?rules=modern', { prepare: (page) => page.addInitScript(spoil, fault) });
    await press(page, 'Space');
    await page.getByRole('alert').filter({ hasText: fault }).getByRole('button').click();
    while ((await snapshot(page)).screen === 'playing') await press(page, 'Space');
    const played = await snapshot(page);
    await page.getByRole('link', { name: 'Replay', exact: true }).click();
    await page.getByText('Verified').waitFor();
    await press(page, 'End');
    expect(await snapshot(page)).toEqual(played);
    await press(page, 'Escape');
    await page.locator('.rows .tag.unstored').waitFor();
    expect(await page.getByRole('alert').count()).toBe(0);
    const { replays } = JSON.parse((await downloadBy(page, 'Back up everything')).text);
    expect(replays).toMatchObject([{ result: { score: played.score } }]);
    if (fault !== 'blocked') expect(await storedGames(page)).toEqual(fault === 'full' ? [] : [{ precious: true }]);
  },
);

test('Select all takes what the filter shows, spares a record, and deletes only when confirmed', async () => {
  const page = await open('#/replays');
  await fillLibrary(page, 12);
  await pickFile(page, readFileSync('tests/samples/backup-v1.json'));
  await page.locator('.bests a').waitFor();
  const before = await storedGames(page);
  const best = (await page.locator('.bests a').getAttribute('href')).split('/').at(-1);
  await button(page, 'Select').dblclick();
  await page.getByRole('checkbox').first().check();
  await page
    .locator('.rows li')
    .nth(2)
    .click({ modifiers: ['Shift'] });
  await button(page, 'Delete the selected: 3').waitFor();
  await expectAccessible(page);

  await button(page, 'Modern').click();
  await button(page, 'Select all').click();
  const bestRow = page.locator('.rows li:has(.best) input');
  await bestRow.check();
  await button(page, /^Delete the selected/).click();
  await page.getByText('Replays of a record: 1.').waitFor();
  await button(page.getByRole('dialog'), 'Cancel').click();
  await bestRow.uncheck();
  await button(page, /^Delete the selected/).click();
  await button(page, 'Delete').click();
  await page.getByText(/^Replays deleted: \d/).waitFor();
  const left = before.filter(({ id, rules }) => rules !== 'modern' || id === best);
  expect((await storedGames(page)).map(({ id }) => id)).toEqual(left.map(({ id }) => id));
  await expect.poll(() => page.locator('.rows a').count()).toBe(1);
});
