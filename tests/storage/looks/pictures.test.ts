import 'fake-indexeddb/auto';
import { beforeEach, expect, test, vi } from 'vitest';
import { decodePictures, encodePictures, pictureIdOf } from '../../../src/shader/pictures.ts';
import {
  loadPicture,
  picturesNamedIn,
  removeUnusedPictures,
  storePictures,
} from '../../../src/storage/looks/pictures.ts';
import { stubLocalStorage } from '../local-storage.ts';

const DAY_MS = 24 * 3600 * 1000;
const picturesOf = (...texts) =>
  new Map(texts.map((text) => new TextEncoder().encode(text)).map((bytes) => [pictureIdOf(bytes), bytes]));
const textOf = async (id) => (await loadPicture(id))?.text();

beforeEach(() => void vi.stubGlobal('indexedDB', new IDBFactory()));

test('a text gets back the stored pictures that it names', async () => {
  const [id] = picturesOf('a').keys();
  await storePictures(picturesOf('a', 'b'));
  expect(await picturesNamedIn(`#pragma channel 0 picture:${id}\n#pragma channel 1 picture:00`)).toEqual(
    picturesOf('a'),
  );
});

test('a picture is removed a week after the last look or draft let go of it', async () => {
  const items = stubLocalStorage();
  const ids = [...picturesOf('a', 'b', 'c').keys()];
  const leftAfter = async (days) => {
    await removeUnusedPictures(Date.now() + days * DAY_MS);
    return Promise.all(ids.map(textOf));
  };
  await storePictures(picturesOf('a', 'b', 'c'));
  items.set('jfso.drafts', `picture:${ids[0]}`).set('jfso.looks.spare', `picture:${ids[1]}`);
  expect(await leftAfter(6)).toEqual(['a', 'b', 'c']);
  expect(await leftAfter(8)).toEqual(['a', 'b', undefined]);
  items.delete('jfso.drafts');
  expect(await leftAfter(14)).toEqual(['a', 'b', undefined]);
  expect(await leftAfter(16)).toEqual([undefined, 'b', undefined]);
});

test('a picture that the database refuses lasts as long as the tab', async () => {
  vi.stubGlobal('indexedDB', undefined);
  expect(await storePictures(picturesOf('refused'))).toBe(false);
  expect(await textOf([...picturesOf('refused').keys()][0])).toBe('refused');
});

test('a picture under the id of another is refused', () => {
  const encoded = encodePictures(picturesOf('a'));
  expect(decodePictures(encoded)).toEqual(picturesOf('a'));
  expect(() => decodePictures({ [Object.keys(encoded)[0]]: btoa('b') })).toThrow(/damaged/);
});
