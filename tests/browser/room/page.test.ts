import { expect, test } from 'vitest';
import { matchSnapshotOf } from '../../../src/engine/match/snapshot.ts';
import { playRoundLogs } from '../../../src/online/round-log.ts';
import { configOf } from '../../pages/ttc/support.ts';
import { enter, until } from '../../server/support/visitor.ts';
import { storedGames } from '../support/library.ts';
import { button, drop, expectAccessible, open, PHONE } from '../support/page.ts';
import { press } from '../support/play.ts';
import { layoutFaults } from '../ui/layout-faults.ts';
import { builtHost, isPlaying, matchOf, namesOn, openRoom, placePiece, topOut } from './support.ts';

const startHost = builtHost();
const heading = (page, name) => page.getByRole('heading', { name, exact: true }).waitFor();

/** The last round as the host has it: a newcomer is sent its own logs. */
async function hostsRound(url, code) {
  const visitor = await enter(url, code);
  await until(() => visitor.rounds.length).toBe(2);
  visitor.leave();
  const [{ options, boards }, end] = visitor.rounds;
  const round = playRoundLogs(
    options,
    boards.map(({ entries }) => entries),
    end.time,
  );
  return { ...matchSnapshotOf(round), winner: end.winner };
}

test('two browsers play a whole match, with an attack and a reload, and agree with the host on every board', async () => {
  const { url } = await startHost();
  const ann = await open(`${url}#/versus`, { realTime: true, reducedMotion: 'reduce' });
  await ann.evaluate(() => (window.gpu.isMuted = true));
  await ann.getByRole('link', { name: 'Play a friend' }).click();
  const link = await ann.locator('.invite .link').innerText();
  const [, code] = link.split('#/room/');
  const bob = await openRoom(link);
  await ann.getByLabel('Your name').pressSequentially('<b>Ann Lee');
  await until(() => namesOn(bob)).toEqual(['<b>Ann Lee', 'Player\u00a02']);
  expect([await matchOf(ann), await bob.locator('.lamp.lit').count()]).toEqual([null, 0]);
  await press(ann, 'Enter', 'Space');
  const [counting] = await Promise.all([bob.waitForFunction(() => window.jfso.match()), press(bob, 'Space')]);
  expect(await counting.jsonValue()).toMatchObject({ time: 0, phase: 'playing' });

  await Promise.all([ann, bob].map(isPlaying));
  await bob.evaluate(() => dispatchEvent(new Event('blur')));
  await placePiece(bob, 1);
  await until(async () => (await matchOf(ann)).players[1].pieces).toBe(1);
  const { board } = (await matchOf(bob)).players[1];
  await bob.reload();
  await isPlaying(bob);
  expect((await matchOf(bob)).players[1]).toMatchObject({ board, pieces: 1 });
  while ((await matchOf(ann)).players[0].attack === 0) await placePiece(ann, 0);
  await bob.waitForFunction(() => +document.querySelector('.own .garbage-meter').style.getPropertyValue('--ready'));
  await topOut(bob, 1);
  await heading(ann, 'Round won');
  await heading(bob, 'Round to <b>Ann Lee');
  const first = await hostsRound(url, code);
  expect([await matchOf(ann), await matchOf(bob)]).toEqual([first, first]);
  expect(first.players[1].board.at(-1)).toMatch(/^#*\.#*$/);

  await button(ann, /^Next round/).dblclick();
  await drop(ann, 'config.ttc', configOf());
  await ann.getByRole('dialog').waitFor();
  await until(() => ann.locator('.waiting').innerText()).toBe('Waiting for Player\u00a02…');
  await button(bob, /^Next round/).click();
  await isPlaying(bob);
  await drop(bob, 'config.ttc', configOf());
  await bob.getByText('Import your config between rounds.').waitFor();
  expect(await Promise.all([ann, bob].map((page) => page.getByRole('dialog').count()))).toEqual([0, 0]);
  await topOut(bob, 1);
  await heading(ann, 'Victory');
  await bob.getByRole('link', { name: 'Replay', exact: true }).waitFor();
  await bob.reload();
  await bob.getByRole('link', { name: 'Replay', exact: true }).waitFor();
  const second = await hostsRound(url, code);
  expect([await matchOf(ann), await matchOf(bob)]).toEqual([second, second]);
  for (const page of [ann, bob]) {
    const kept = (await storedGames(page)).map(({ names, result }) => [names, result.time]);
    expect(kept).toEqual([first, second].map(({ time }) => [['<b>Ann Lee', 'Player\u00a02'], time]));
  }

  await ann.goBack();
  await bob.getByText('No longer playing: <b>Ann Lee').waitFor();
  expect([await matchOf(ann), await bob.locator('.result').innerText()]).toEqual([null, '0 – 2']);
});

test('a duplicated tab is another person, who can spectate on a phone, keep the replay, and hear the host stop', async () => {
  const { url, child } = await startHost();
  const phone = { ...PHONE, viewport: { width: 320, height: 568 }, deviceScaleFactor: 1, locale: 'fr' };
  const first = await openRoom(`${url}#/room/salon1`, phone);
  // A window that a page opens gets a copy of its sessionStorage, as a duplicated tab does.
  const [copy] = await Promise.all([
    first.waitForEvent('popup'),
    first.evaluate(() => void window.open(location.href)),
  ]);
  await until(() => namesOn(first)).toEqual(['Joueur\u00a01', 'Joueur\u00a02']);
  await button(first, 'Regarder').tap();
  await button(first, 'Ajouter un robot').tap();
  await until(() => namesOn(copy)).toEqual(['Joueur\u00a02', 'Robot\u00a01']);
  await expectAccessible(first);
  await press(copy, 'Space');
  await isPlaying(copy);
  child.kill('SIGTERM');
  await first.getByText('Le serveur s’arrête. Cette manche peut finir').waitFor();
  expect(await first.evaluate(layoutFaults, '.hud:has(.spectator-bar)')).toEqual([]);
  await topOut(copy, 0);
  await button(first, 'Réessayer').waitFor();
  await first.getByRole('link', { name: 'Revoir' }).waitFor();
  expect(await first.evaluate(layoutFaults, '.match-result')).toEqual([]);
  expect((await storedGames(first)).map(({ names }) => names)).toEqual([['Joueur\u00a02', 'Robot\u00a01']]);
});

test('Space marks a visitor ready before the page has loaded, and straight after they give a round up', async () => {
  const { url } = await startHost();
  const rival = await enter(url, 'early');
  rival.request({ type: 'ready', isReady: true });
  const page = await open(`${url}#/room/early`, {
    realTime: true,
    async prepare(page) {
      await page.addInitScript(() => (window.gpu.isMuted = true));
      const pressed = page.waitForEvent('load').then(() => press(page, 'Space'));
      await page.route('**/page-*.js', (route) => pressed.then(() => route.continue()));
    },
  });
  await isPlaying(page);
  await page.evaluate(async () => {
    const tap = () => ['keydown', 'keyup'].map((type) => dispatchEvent(new KeyboardEvent(type, { code: 'Space' })));
    for (let isOver = false; !isOver; await new Promise(requestAnimationFrame)) {
      isOver = window.jfso.match().phase === 'over';
      if (isOver || window.jfso.match().players[1].phase === 'playing') tap();
    }
  });
  await until(() => rival.room).toMatchObject({ round: { isOver: true }, members: [{ wins: 1 }, { isReady: true }] });
});

test('a copy with no host says how to run one, and a bad code is refused', async () => {
  // The browser logs the refused request.
  const page = await openRoom('#/room/not-a-code', { expectsErrors: true });
  await heading(page, 'No such room');
  await page.getByRole('textbox').fill('é');
  await press(page, 'Enter');
  await page.getByText('A code is up to 32 letters or digits.').waitFor();
  await page.getByRole('textbox').fill('http://elsewhere.example/#/room/abc 123');
  await press(page, 'Enter');
  await heading(page, 'No host here');
  expect(new URL(page.url()).hash).toBe('#/room/ABC123');
  expect(await page.locator('.ending').innerText()).toMatch(/Online play needs a host.*jfso host/s);
  await page.getByRole('link', { name: 'Play a bot' }).click();
  await button(page, /^Start/).waitFor();
});
