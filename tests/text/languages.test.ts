import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'valibot';
import { afterEach, expect, test } from 'vitest';
import { SETTINGS_FORMAT } from '../../src/storage/settings.ts';
import { LANGUAGE_NAMES, LANGUAGES, language, languageAmong } from '../../src/text/language.ts';
import { shellText } from '../../src/text/shell.ts';
import { formatNumber } from '../../src/ui/format.ts';

const files = import.meta.glob('../../src/text/*/*.ts', { eager: true, import: 'default' });
const folders = readdirSync('src/text').filter((name) => !name.includes('.'));
const sourcesOutsideText = readdirSync('src', { recursive: true })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => /\.tsx?$/.test(file) && !file.startsWith('text/'));

/** Each leaf, as `path: type`. An empty table has none, so a language may fill it as it needs. */
function leavesOf(value, path) {
  if (typeof value !== 'object') return [`${path}: ${typeof value}`];
  return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, `${path}.${key}`));
}

function leavesOfLanguage(code) {
  return readdirSync(`src/text/${code}`).flatMap((file) => leavesOf(files[`../../src/text/${code}/${file}`], file));
}

afterEach(() => {
  language.value = 'en';
});

test('the languages are the folders, and the settings take each of them and no other', () => {
  expect(LANGUAGES).toEqual(folders);
  expect(LANGUAGE_NAMES).toMatchObject({ en: 'English', fr: 'Français' });
  for (const code of folders) expect(parse(SETTINGS_FORMAT.schema, { language: code }).language).toBe(code);
  expect(() => parse(SETTINGS_FORMAT.schema, { language: 'xx' })).toThrow('xx');
});

test.each(folders.filter((code) => code !== 'en'))('%s has every file and every key that English has', (code) => {
  const english = leavesOfLanguage('en');
  const translated = new Set(leavesOfLanguage(code));
  expect(english).toContain('shell.ts.modes.sprint: string');
  expect(readdirSync(`src/text/${code}`)).toEqual(readdirSync('src/text/en'));
  expect(english.filter((leaf) => !translated.has(leaf))).toEqual([]);
});

test('no source outside text/ names a language or holds translated text', () => {
  const codes = folders.join('|');
  const translated = new RegExp(`['"](${codes})['"]|\\.(${codes})\\b|[{,]\\s*(${codes}):|[àâçèéêîôùû«»]`);
  const samples = ["language === 'fr'", 'text.en', '{ fr: word }', "'Réglages'"];
  expect(samples.filter((sample) => translated.test(sample))).toEqual(samples);
  expect(sourcesOutsideText.filter((file) => translated.test(readFileSync(`src/${file}`, 'utf8')))).toEqual([]);
});

test('words and numbers follow a change of language', () => {
  expect([shellText.value.settings, formatNumber(1234.5, 1)]).toEqual(['Settings', '1,234.5']);
  language.value = 'fr';
  expect([shellText.value.settings, formatNumber(1234.5, 1)]).toEqual(['Réglages', '1\u00a0234,5']);
});

test('the first tag that has a language wins, whatever its region or case', () => {
  expect(languageAmong(['auto', 'xx-FR', 'FR-ca', 'en'])).toBe('fr');
  expect(languageAmong(['xx'])).toBeUndefined();
});
