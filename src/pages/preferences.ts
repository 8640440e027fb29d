import type { ReadonlySignal } from '@preact/signals';
import { onChange } from '../input/listen.ts';
import type { Settings } from '../storage/settings.ts';
import { DEFAULT_LANGUAGE, LANGUAGES, language, languageAmong } from '../text/language.ts';
import { shellText } from '../text/shell.ts';
import { notify } from '../ui/notices.tsx';

/** Keeps the document's language and motion as the settings say. A link's `lang` wins until they change. */
export function followPreferences(settings: ReadonlySignal<Settings>, linkedLanguage: string): void {
  const root = document.documentElement;
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  let chosen = settings.value.language;

  function chooseLanguage(...preferred: string[]): void {
    language.value = languageAmong([...preferred, chosen, ...navigator.languages]) ?? DEFAULT_LANGUAGE;
  }

  function follow(): void {
    const { motion, language: wanted } = settings.value;
    root.toggleAttribute('data-calm', motion === 'auto' ? reducedMotion.matches : motion === 'reduced');
    if (wanted === chosen) return;
    chosen = wanted;
    chooseLanguage();
  }

  onChange(language, (code) => root.setAttribute('lang', code));
  onChange(settings, follow);
  reducedMotion.addEventListener('change', follow);
  const linked = linkedLanguage.trim();
  if (linked !== '' && !languageAmong([linked])) notify({ text: () => shellText.value.badLanguage(LANGUAGES) });
  chooseLanguage(linked);
  follow();
}
