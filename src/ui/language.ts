import { signal } from '@preact/signals';

const LANGUAGES = ['en', 'fr'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The same thing in each language: a sentence, or a table of them. */
export type Translated<T> = Readonly<Record<Language, T>>;

export const language = signal<Language>('en');

/** The first of the tags, such as `fr-CA`, that we speak. */
export function languageAmong(tags: readonly string[]): Language | undefined {
  return tags.flatMap((tag) => LANGUAGES.filter((known) => known === tag.toLowerCase().split('-')[0]))[0];
}

export function useText<T>(text: Translated<T>): T {
  return text[language.value];
}
