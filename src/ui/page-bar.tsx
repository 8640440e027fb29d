import type { ComponentChildren, JSX } from 'preact';
import type { Saved } from '../storage/saved.ts';
import type { Settings } from '../storage/settings.ts';
import { LANGUAGE_NAMES, LANGUAGES, language } from '../text/language.ts';
import { shellText } from '../text/shell.ts';

export type PageName = 'play' | 'versus' | 'room' | 'replays' | 'lab' | 'bench';

/** Versus is reached from the ready screen: a fifth link would not fit a phone. */
const PAGES = ['play', 'replays', 'lab', 'bench'] as const;

interface PageBarProps {
  current: PageName;
  settings: Saved<Settings>;
  /** More controls, at the bar's end. */
  children?: ComponentChildren;
}

/** The bar across the top of every page: the other pages, and the language switch. */
export function PageBar({ current, settings, children }: PageBarProps): JSX.Element {
  const { pages, shortPages, navigation } = shellText.value;
  const other = LANGUAGES[(LANGUAGES.indexOf(language.value) + 1) % LANGUAGES.length];

  function switchLanguage(): void {
    settings.update((saved) => ({ ...saved, language: other }));
    language.value = other;
  }

  return (
    <header class="page-bar inline">
      <nav aria-label={navigation}>
        {PAGES.map((page) => (
          <a
            key={page}
            href={page === 'play' ? '#/' : `#/${page}`}
            aria-current={page === current ? 'page' : undefined}
          >
            <span class="when-roomy">{pages[page]}</span>
            <span class="when-narrow">{shortPages[page]}</span>
          </a>
        ))}
      </nav>
      <button
        type="button"
        class="icon-button"
        lang={other}
        aria-label={`${LANGUAGE_NAMES[other]} (${other.toUpperCase()})`}
        onClick={switchLanguage}
      >
        {other.toUpperCase()}
      </button>
      {children}
    </header>
  );
}
