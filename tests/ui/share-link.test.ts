import { afterEach, expect, test, vi } from 'vitest';
import { notify } from '../../src/ui/notices.tsx';
import { copyLink } from '../../src/ui/share-link.ts';

vi.mock('../../src/ui/notices.tsx');
afterEach(() => vi.unstubAllGlobals());

/** Clicks, with a clipboard that takes writes only during the click, as Safari's does. */
async function copiedInClick(link: string | Promise<string>, isAllowed = true) {
  let isInClick = isAllowed;
  let copied = '';
  async function write(read) {
    if (!isInClick) throw new DOMException('Refused', 'NotAllowedError');
    copied = await read();
  }
  vi.stubGlobal(
    'ClipboardItem',
    class {
      constructor(types) {
        this.text = async () => (await types['text/plain']).text();
      }
    },
  );
  vi.stubGlobal('navigator', {
    clipboard: { writeText: (text) => write(() => text), write: ([item]) => write(item.text) },
  });
  const copying = copyLink(link);
  isInClick = false;
  await copying;
  return [copied, vi.mocked(notify).mock.lastCall[0].text()];
}

test.each([
  ['ready', 'link'],
  ['not ready yet', Promise.resolve('link')],
])('a link that is %s is copied during the click, or else shown', async (_, link) => {
  expect(await copiedInClick(link)).toEqual(['link', 'Link copied.']);
  expect(await copiedInClick(link, false)).toEqual(['', 'Copy this link: link']);
});
