/**
 * The one place where a user's bytes become text: UTF-8, or UTF-16 in either byte order, with or without a BOM.
 * TextDecoder must be told which. Old RetroArch shaders are often Latin-1, so a shader may be that too.
 */
export function decodeText(bytes: Uint8Array, { orLatin1 = false } = {}): string {
  const [first, second] = bytes;
  const isLittle = (first === 0xff && second === 0xfe) || (first !== 0 && second === 0);
  const isBig = (first === 0xfe && second === 0xff) || (first === 0 && second !== 0);
  const text = new TextDecoder(isLittle ? 'utf-16le' : isBig ? 'utf-16be' : 'utf-8').decode(bytes);
  const isLatin1 = orLatin1 && text.includes('\uFFFD') && !bytes.includes(0) && !/[^\0-\x7f\uFFFD]/.test(text);
  return isLatin1 ? new TextDecoder('windows-1252').decode(bytes) : text;
}

/** Text copied out of a chat may come in its code fence. */
export function withoutFence(text: string): string {
  const fence = /^```\w*/.exec(text);
  return fence ? text.slice(fence[0].length, text.endsWith('```') ? -3 : undefined).trim() : text;
}
