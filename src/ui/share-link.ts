import { shellText } from '../text/shell.ts';
import { notify } from './notices.tsx';

/** The address of this game, with `tail` (a query, a hash or both) in place of the page's own. */
export function linkTo(tail: string): string {
  return `${location.origin}${location.pathname}${tail}`;
}

/** Safari lets a page write only during the click, so a text that is not ready yet is handed over as a promise. */
function writeClipboard(text: string | Promise<string>): Promise<void> {
  if (typeof text === 'string') return navigator.clipboard.writeText(text);
  const blob = text.then((ready) => new Blob([ready], { type: 'text/plain' }));
  // `copyLink` reports it, if the text fails.
  blob.catch(() => {});
  return navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
}

/** Call it in the click, before any `await`. Where the clipboard is refused, the link is shown, to be copied by hand. */
export async function copyLink(link: string | Promise<string>): Promise<void> {
  try {
    await writeClipboard(link);
    notify({ text: () => shellText.value.linkCopied, brief: true });
  } catch {
    const ready = await link;
    notify({ text: () => shellText.value.copyLink(ready) });
  }
}
