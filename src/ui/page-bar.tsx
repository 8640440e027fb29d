import type { ComponentChildren, JSX } from 'preact';
import type { Saved } from '../storage/saved.ts';
import type { Settings } from '../storage/settings.ts';
import { language, useText } from './language.ts';
import { NAMES } from './names.ts';

export type PageName = 'play' | 'replays' | 'lab' | 'bench';

const PAGES: readonly PageName[] = ['play', 'replays', 'lab', 'bench'];
const SHORT = {
  en: { pages: 'Pages', other: 'Français', lab: 'Lab', bench: 'Bench' },
  fr: { pages: 'Pages', other: 'English', lab: 'Labo', bench: 'Banc' },
};

interface PageBarProps {
  current: PageName;
  settings: Saved<Settings>;
  /** More controls, at the bar's end. */
  children?: ComponentChildren;
}

/** The bar across the top of every page: the other pages, and the language switch. */
export function PageBar({ current, settings, children }: PageBarProps): JSX.Element {
  const { pages } = useText(NAMES);
  const short = useText(SHORT);
  const other = language.value === 'en' ? 'fr' : 'en';

  function switchLanguage(): void {
    settings.update((saved) => ({ ...saved, language: other }));
    language.value = other;
  }

  return (
    <header class="page-bar">
      <nav aria-label={short.pages}>
        {PAGES.map((page) => (
          <a
            key={page}
            href={page === 'play' ? '#/' : `#/${page}`}
            aria-current={page === current ? 'page' : undefined}
          >
            <span class="when-roomy">{pages[page]}</span>
            <span class="when-narrow">{page === 'lab' || page === 'bench' ? short[page] : pages[page]}</span>
          </a>
        ))}
      </nav>
      <button
        type="button"
        class="icon-button"
        lang={other}
        aria-label={`${short.other} (${other.toUpperCase()})`}
        onClick={switchLanguage}
      >
        {other.toUpperCase()}
      </button>
      {children}
    </header>
  );
}
