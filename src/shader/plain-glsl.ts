/** A shader longer than this is refused, wherever it comes from. */
export const MAX_SOURCE_CHARS = 200_000;

export interface Token {
  text: string;
  /** Where it starts in the source. */
  at: number;
  line: number;
  /** The line of the preprocessor directive that it is part of, or 0. */
  directive: number;
}

/** Puts `text` in the place of what lies from `from` up to `to`. */
export interface Edit {
  from: number;
  to: number;
  text: string;
}

/** Drops byte order marks, and makes every line end in `\n`. */
export function withUnixLines(text: string): string {
  return text.replaceAll('\uFEFF', '').replace(/\r\n?/g, '\n');
}

const PIECES = /\/\/(?:\\\n|[^\n])*|\/\*[\s\S]*?(?:\*\/|$)|\\\n|"[^"\n]*"|[^/\\"\n]+|[\s\S]/g;

/**
 * The same GLSL with no comment, no continued line and no odd space. Code stays on its line, but for what
 * continues a directive or follows a backslash: that joins the line where it began.
 */
export function plainGlsl(source: string): string {
  const lines: string[] = [];
  let line = '';
  let joined = 0;
  function endLine(): void {
    lines.push(line);
    for (; joined > 0; joined--) lines.push('');
    line = '';
  }

  for (const [piece] of withUnixLines(source).matchAll(PIECES)) {
    if (piece === '\n') endLine();
    else if (piece === '\\\n') joined++;
    else if (!/^\/[/*]/.test(piece)) line += piece.replace(/[\s\u200B]/g, ' ');
    else {
      const breaks = piece.split('\n').length - 1;
      if (breaks > 0 && /^ *#/.test(line)) joined += breaks;
      else for (let i = 0; i < breaks; i++) endLine();
      line += ' ';
    }
  }
  endLine();
  return lines.join('\n');
}

/** The line of a block comment that is never closed, or null. */
export function openCommentLine(source: string): number | null {
  const text = withUnixLines(source);
  const last = text.match(PIECES)?.at(-1) ?? '';
  if (!last.startsWith('/*') || last.slice(2).endsWith('*/')) return null;
  return text.slice(0, -last.length).split('\n').length;
}

/** The words, numbers and signs of plain GLSL. */
export function tokensOf(glsl: string): Token[] {
  const tokens: Token[] = [];
  let line = 1;
  let directive = 0;
  for (const { 0: text, index: at } of glsl.matchAll(/\n|\d[\w.]*|\w+|##|\S/gu)) {
    if (text === '\n') {
      line++;
      directive = 0;
    } else {
      if (text === '#' && tokens.at(-1)?.line !== line) directive = line;
      tokens.push({ text, at, line, directive });
    }
  }
  return tokens;
}

export function replacing({ at, text: old }: Token, text: string): Edit {
  return { from: at, to: at + old.length, text };
}

/** Edits must not overlap. */
export function edited(source: string, edits: readonly Edit[]): string {
  let result = '';
  let done = 0;
  for (const { from, to, text } of edits.toSorted((a, b) => a.from - b.from || a.to - b.to)) {
    result += source.slice(done, from) + text;
    done = to;
  }
  return result + source.slice(done);
}
