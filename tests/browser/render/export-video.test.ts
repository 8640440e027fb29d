import { expect, test } from 'vitest';
import { writeReplayLink } from '../../../src/storage/replays/replay-link.ts';
import { recordedGame } from '../../storage/replays/games.ts';
import { button, downloaded, expectAccessible, open } from '../support/page.ts';
import { describeVideo } from '../support/video.ts';

async function openDialog(tail, options = {}) {
  const page = await open(tail, options);
  await button(page, 'Export video').click();
  const dialog = page.getByRole('dialog');
  await dialog.waitFor();
  return { page, dialog };
}

test('in the replay viewer, an export shows its progress and can be cancelled, and the next one is whole', async () => {
  const { page, dialog } = await openDialog(`#/replays${writeReplayLink(recordedGame({ seed: 5 }, 30_000))}`);
  const warnings = [];
  page.on('console', (message) => message.text().includes('PixiJS') && warnings.push(message.text()));
  await expectAccessible(page);
  await button(dialog, 'Export').click();
  await button(dialog, 'Cancel').dispatchEvent('click', { detail: 2 });
  await dialog.getByText(/^Frame [1-9]\d* of /).waitFor();
  await button(dialog, 'Cancel').click();

  await button(dialog, 'WebM').click();
  await dialog.getByLabel('Length').fill('0.1');
  const { name, bytes } = await downloaded(button(dialog, 'Export'));
  expect(name).toMatch(/^jfso-.*\.webm$/);
  expect(await describeVideo(bytes)).toMatchObject({ format: 'WebM', size: [1280, 720], frames: 6 });
  expect(warnings).toEqual([]);
});

test('in the lab, a browser with no encoder is told which codecs it lacks', async () => {
  const prepare = (page) => page.addInitScript(() => delete window.VideoEncoder);
  const { dialog } = await openDialog('#/lab', { prepare });
  // The lab's own number fields have no border.
  expect(await dialog.getByLabel('Length').evaluate((field) => getComputedStyle(field).textAlign)).toBe('start');
  await button(dialog, 'Export').click();
  expect(await dialog.getByRole('alert').textContent()).toContain('H.264, VP9, AV1');
});
