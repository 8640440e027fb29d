import { computed, type ReadonlySignal, signal } from '@preact/signals';

/** What `import.meta.glob` gives for one file of every language's folder. */
type Files<T> = Record<string, { default: T }>;

function byLanguage<T>(files: Files<T>): Record<string, T> {
  return Object.fromEntries(Object.entries(files).map(([path, file]) => [path.split('/')[1], file.default]));
}

/** Each language's own name for itself, by its code. A language is a folder here, named by that code. */
export const LANGUAGE_NAMES = byLanguage<string>(import.meta.glob('./*/name.ts', { eager: true }));
export const LANGUAGES = Object.keys(LANGUAGE_NAMES);
export const DEFAULT_LANGUAGE = 'en';

export const language = signal(DEFAULT_LANGUAGE);

/** The language of the first tag, such as `fr-CA`, that has one. */
export function languageAmong(tags: readonly string[]): string | undefined {
  return tags.map((tag) => tag.toLowerCase().split('-')[0]).find((code) => LANGUAGES.includes(code));
}

/** Each part of the text has its own module that calls this, so that a page loads only the parts that it shows. */
export function inCurrentLanguage<T>(files: Files<T>): ReadonlySignal<T> {
  const texts = byLanguage(files);
  return computed(() => texts[language.value]);
}
