/** Long enough for the browser to have begun reading it. */
const REVOKE_AFTER_MS = 60_000;

/** Saves `content` as a file, through the browser's downloads. */
export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_AFTER_MS);
}
