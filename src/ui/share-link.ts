import { shellText } from '../text/shell.ts';
import { notify } from './notices.tsx';

/** The address of this game, with `tail` (a query, a hash or both) in place of the page's own. */
export function linkTo(tail: string): string {
  return `${location.origin}${location.pathname}${tail}`;
}

/** Where the clipboard is refused, the link is shown instead, to be copied by hand. */
export async function copyLink(link: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(link);
    notify({ text: () => shellText.value.linkCopied, brief: true });
  } catch {
    notify({ text: () => shellText.value.copyLink(link) });
  }
}
