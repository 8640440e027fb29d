import { afterAll, beforeAll, expect, test } from 'vitest';
import { runAtOnce } from '../../src/engine/replay/job.ts';
import { checkReplay } from '../../src/engine/replay/replay.ts';
import { readLink } from '../../src/pages/play/link.ts';
import { readBackup } from '../../src/storage/backup.ts';
import { readReplayLink } from '../../src/storage/replays/replay-link.ts';
import { language } from '../../src/text/language.ts';
import { looksText } from '../../src/text/looks.ts';
import { playText } from '../../src/text/play.ts';
import { useKeyName } from '../../src/ui/key-names.ts';
import { problemOf } from '../../src/ui/replay-problems.ts';
import { backupOf, recordedGame } from '../storage/replays/games.ts';

const shaders = import.meta.glob('../../shaders/**/*.frag', { eager: true, query: '?raw', import: 'default' });
const plainSpaces = (text: string) => text.replace(/\s/g, ' ');

function reasonFor(read: () => unknown) {
  try {
    read();
  } catch (error) {
    return plainSpaces(problemOf(error));
  }
}

beforeAll(() => {
  language.value = 'fr';
});
afterAll(() => {
  language.value = 'en';
});

test.each([
  ['rules=x', 'il faut une valeur parmi neon, classic, modern'],
  ['seed=1.5', 'il faut un entier.'],
  ['level=0', 'il faut un entier de 1 à 9999'],
  ['held=TT', 'il faut des lettres parmi IJLOSTZ, 1 au plus'],
  ['board=x........./xx', 'la rangée 2 doit avoir 10 caractères'],
  [`board=${'x........./'.repeat(21)}`, 'il faut 20 rangées au plus'],
])('the reason for refusing ?%s is in French', (query, reason) => {
  const [{ parameter, error }] = readLink(query).problems;
  expect(playText.value.badParameter(parameter, error)).toContain(reason);
});

test('the reason for refusing a replay, its link or a backup is in French, and names the cause', async () => {
  const game = recordedGame({}, 1000);
  const { replay } = game;
  const backup = await backupOf([game, { ...game, replay: { ...replay, log: `${replay.log}AAAA` } }]);
  expect([
    reasonFor(() => checkReplay({ ...replay, options: { ...replay.options, level: 0 } })),
    reasonFor(() => checkReplay({ ...replay, result: { ...replay.result, time: 1e12 } })),
    reasonFor(() => readReplayLink('1.2')),
    reasonFor(() => runAtOnce(readBackup(backup, []))),
  ]).toEqual([
    'Le contenu est endommagé. Le champ « level » est absent ou incorrect.',
    expect.stringMatching(/^Le contenu dépasse les limites de taille ou de durée. Le maximum est de [\d ]+ heures.$/),
    'Le contenu est tronqué : il s’arrête avant sa fin.',
    'La partie 2 de la sauvegarde est illisible. Le contenu est endommagé. Le champ « log » est absent ou incorrect.',
  ]);
});

test('a key has its French name, or its sign', () => {
  const codes = ['Backspace', 'CapsLock', 'Numpad4', 'NumpadEnter', 'NumpadAdd', 'Semicolon', 'ArrowUp', 'KeyZ'];
  const names = ['Retour', 'Verr. maj', 'Pavé 4', 'Pavé Entrée', 'Pavé +', ';', '↑', 'Z'];
  expect(codes.map((code) => useKeyName()(code))).toEqual(names);
});

test('the sliders that have a French name are those of the presets', () => {
  const pragmas = Object.values(shaders).flatMap((source) => [...source.matchAll(/^#pragma \w+ \w+ "(.+)"/gm)]);
  expect(new Set(Object.keys(looksText.value.sliders))).toEqual(new Set(pragmas.map(([, name]) => name)));
});
