import { expect, test } from 'vitest';
import { configOf } from '../../pages/ttc/support.ts';
import { button, drop, expectAccessible, loaded, open, PHONE, run, snapshot } from '../support/page.ts';
import { colOf, FAKE_PAD, press, screenOf, started, stored } from '../support/play.ts';
import { layoutFaults } from '../ui/layout-faults.ts';

const settingsOf = (page) => stored(page, 'jfso.settings');
const dialogOf = (page) => page.getByRole('dialog', { name: /TETR\.IO/ });

test('a dropped config pauses the game, shows its changes, and plays once it is accepted', async () => {
  const page = await started('?rules=modern&mode=marathon&queue=OO');
  await expect.poll(() => settingsOf(page)).toMatchObject({ handling: { prefer: 'drop' } });
  const before = await settingsOf(page);
  expect(await drop(page, 'CONFIG.TTC', configOf())).toBe(true);
  expect(await page.getByRole('row', { name: /^DAS 150/ }).textContent()).toMatch(/128\sms · 7\.7\sF$/);
  expect(await screenOf(page)).toBe('paused');
  await expectAccessible(page);
  await button(page, 'Cancel').click();
  expect(await settingsOf(page)).toEqual(before);

  await drop(page, 'game.json', '{"format":"jfso-replay"}');
  expect(await page.getByRole('alert').textContent()).toContain('game.json is a JF/So replay.');

  await drop(page, 'config.ttc', configOf());
  await button(page, 'Import').click();
  await dialogOf(page).waitFor({ state: 'detached' });
  await press(page, 'p', 'j');
  expect(await colOf(page)).toBe(3);
  await page.keyboard.down('l');
  await run(page, 150);
  expect(await colOf(page)).toBe(8);
  expect(await settingsOf(page)).toMatchObject({ rules: 'modern', kicks: 'srs+', handling: { das: 128 } });

  // Its IHS is "tap".
  await page.keyboard.up('l');
  await page.goto(new URL('?rules=modern&mode=sprint&queue=OT', page.url()).href);
  await loaded(page);
  await press(page, 'Space', 'ShiftLeft');
  await run(page, 3100, 30);
  expect(await snapshot(page)).toMatchObject({ screen: 'playing', held: { kind: 'O' } });
});

test('the replay list and the lab leave a config to the import, and keep their own files', async () => {
  const page = await open('#/replays');
  for (const hash of ['#/replays', '#/lab']) {
    await page.evaluate((hash) => (location.hash = hash), hash);
    await page
      .locator(hash === '#/lab' ? '.cm-content' : '.replays')
      .first()
      .waitFor();
    await drop(page, 'config.ttc', configOf());
    await button(page, 'Cancel').click();
    expect(await page.getByRole('alert').count()).toBe(0);
    expect(await page.getByText('Drop to import').count()).toBe(0);
    await drop(page, 'notes.json', '{"a":1}');
    expect(await page.getByRole('alert').textContent()).not.toContain('TETR.IO');
    await page.getByRole('alert').getByRole('button').click();
  }
});

test('on a phone in French, the settings take frames, a preset and a picked config, which a pad accepts', async () => {
  const page = await open('?lang=fr', { ...PHONE, viewport: { width: 320, height: 568 }, prepare: FAKE_PAD.prepare });
  await button(page, 'Réglages').tap();
  await button(page, 'Maniement').tap();
  await button(page, 'Images').tap();
  const das = page.getByRole('spinbutton', { name: 'DAS', exact: true });
  await das.fill('5.5');
  await das.blur();
  expect([(await settingsOf(page)).handling.das, await das.inputValue()]).toEqual([92, '5.5']);
  await button(page, 'Touches').tap();
  await button(page, 'IJKL').tap();
  expect((await settingsOf(page)).bindings.neon.left).toEqual(['KeyJ', 'Pad14']);

  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Importer de TETR.IO').tap()]);
  await chooser.setFiles({ name: 'config.ttc', mimeType: '', buffer: Buffer.from(configOf({}, {}, 'wasd')) });
  await dialogOf(page).waitFor();
  await FAKE_PAD.plug(page);
  await FAKE_PAD.tap(page, 13, 13, 15);
  expect(await page.evaluate(layoutFaults, '.ttc')).toEqual([]);
  await FAKE_PAD.tap(page, 0);
  await dialogOf(page).waitFor({ state: 'detached' });
  expect((await settingsOf(page)).bindings.modern.left).toContain('KeyA');
  expect(await page.getByRole('dialog').count()).toBe(1);
});
