/** A word, number or operator of GLSL with no directive left. A rewrite changes what is printed, never `text`. */
export interface Word {
  readonly text: string;
  /** The white space before it, which keeps every word on its line. */
  readonly gap: string;
  before: string;
  printed: string;
  after: string;
}

const WORD =
  /(\s*)(0x\w+|(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?\w*|\w+|<<=?|>>=?|\+\+|--|&&|\|\||\^\^|[-+*/%&|^<>=!]=|\S)/giy;

export function wordsOf(glsl: string): Word[] {
  return Array.from(glsl.matchAll(WORD), ([, gap, text]) => ({ text, gap, before: '', printed: text, after: '' }));
}

export function printWords(words: readonly Word[]): string {
  return words.map(({ gap, before, printed, after }) => gap + before + printed + after).join('');
}

export function isName(text: string): boolean {
  return /^[A-Za-z_]/.test(text);
}
