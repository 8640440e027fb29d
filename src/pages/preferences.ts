import type { ReadonlySignal } from '@preact/signals';
import { onChange } from '../input/listen.ts';
import type { Settings } from '../storage/settings.ts';
import { language, languageAmong } from '../ui/language.ts';
import { notify } from '../ui/notices.tsx';

const BAD_LANGUAGE = {
  en: 'The link’s “lang” was ignored: expected en or fr.',
  fr: 'Le paramètre «\u00a0lang\u00a0» du lien a été ignoré\u00a0: il doit valoir en ou fr.',
};

/** Keeps the document's language and motion as the settings say. A link's `lang` wins until they change. */
export function followPreferences(settings: ReadonlySignal<Settings>, linkedLanguage: string): void {
  const root = document.documentElement;
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  let chosen = settings.value.language;

  function speak(...preferred: string[]): void {
    language.value = languageAmong([...preferred, chosen, ...navigator.languages]) ?? 'en';
  }

  function follow(): void {
    const { motion, language: wanted } = settings.value;
    root.toggleAttribute('data-calm', motion === 'auto' ? reducedMotion.matches : motion === 'reduced');
    if (wanted === chosen) return;
    chosen = wanted;
    speak();
  }

  onChange(language, (spoken) => root.setAttribute('lang', spoken));
  onChange(settings, follow);
  reducedMotion.addEventListener('change', follow);
  const linked = linkedLanguage.trim();
  if (linked !== '' && !languageAmong([linked])) notify({ text: BAD_LANGUAGE });
  speak(linked);
  follow();
}
