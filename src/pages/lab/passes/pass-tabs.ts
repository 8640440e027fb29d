import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { onChange, stopAll } from '../../../input/listen.ts';
import { isRetroArch, joinRetroArch, splitRetroArch } from '../../../shader/retroarch/sections.ts';
import { joinSections, SECTION_NAMES, type SectionName, splitSections } from '../../../shader/sections.ts';
import type { OpenDraft } from '../open-draft.ts';

/** `header` is what stands before the first section: the shader's name, author and licence. */
export type TabName = SectionName | 'header' | RetroArchTabName;
/** As its pragma names it. */
type RetroArchTabName = 'preset' | `shader ${string}`;

export function isRetroArchTab(name: string): name is RetroArchTabName {
  return name === 'preset' || name.startsWith('shader ');
}

export interface Tab {
  name: TabName;
  code: string;
  /** The line of the whole text that is the first of `code`. */
  firstLine: number;
}

/** One layer's text, as a tab for each section. */
export interface PassTabs {
  /** In the order of the text. */
  readonly tabs: ReadonlySignal<readonly Tab[]>;
  readonly activeName: Signal<TabName>;
  readonly active: ReadonlySignal<Tab>;
  /** Goes up when the tabs come from another text, and not from an edit of theirs. */
  readonly textCount: ReadonlySignal<number>;
  /** Adds the tab if there is none. */
  write(name: TabName, code: string): void;
  remove(name: TabName): void;
  /** The tab that holds a line of the whole text, and its number there. */
  locate(line: number): { name: TabName; line: number };
  stop(): void;
}

export const TAB_NAMES: readonly TabName[] = ['header', ...SECTION_NAMES];

function retroArchSectionsOf(text: string): { header: string; sections: Tab[] } {
  const { header, sections } = splitRetroArch(text);
  return {
    header,
    sections: sections.map(({ name, isPreset, code, firstLine }) => ({
      name: isPreset ? 'preset' : `shader ${name}`,
      code,
      firstLine,
    })),
  };
}

/** A section whose name comes a second time stays in the tab before it, where the compiler marks it. */
function tabsOf(text: string): Tab[] {
  const { header, sections } = isRetroArch(text) ? retroArchSectionsOf(text) : splitSections(text);
  const pragma = isRetroArch(text) ? 'retroarch' : 'pass';
  const tabs: Tab[] = header ? [{ name: 'header', code: header, firstLine: 1 }] : [];
  for (const section of sections) {
    const isRepeat = tabs.some(({ name }) => name === section.name);
    if (isRepeat) tabs[tabs.length - 1].code += `\n#pragma ${pragma} ${section.name}\n${section.code}`;
    else tabs.push({ ...section });
  }
  return tabs;
}

function textOfTabs(tabs: readonly Tab[]): string {
  const header = tabs.find(({ name }) => name === 'header')?.code ?? '';
  const files = tabs.flatMap(({ name, code }) =>
    isRetroArchTab(name) ? { name: name.replace('shader ', ''), isPreset: name === 'preset', code } : [],
  );
  if (files.length > 0) return joinRetroArch({ header, sections: files });
  const sections = tabs.flatMap(({ name, code }) => (name === 'header' || isRetroArchTab(name) ? [] : { name, code }));
  return joinSections({ header, sections });
}

/** As `joinSections` lays them out. */
function numbered(tabs: readonly Tab[]): Tab[] {
  const hasPragmas = tabs.some(({ name, code }) => (name === 'header' ? code !== '' : name !== 'image'));
  let line = 1;
  return tabs.map(({ name, code }) => {
    const firstLine = name !== 'header' && hasPragmas ? line + 1 : line;
    if (name !== 'header' || code) line = firstLine + code.split('\n').length + Number(code.endsWith('\\'));
    return { name, code, firstLine };
  });
}

/** The tabs are not read back from the text at each edit: a comment that is still open would swallow the later ones. */
export function startPassTabs({ draft, text, edit }: OpenDraft, hasPasses: boolean): PassTabs {
  const split = (whole: string): Tab[] => (hasPasses ? tabsOf(whole) : [{ name: 'image', code: whole, firstLine: 1 }]);
  let seen = { text: text.value, openCount: draft.value.openCount };
  const tabs = signal<readonly Tab[]>(split(seen.text));
  const activeName = signal<TabName>('image');
  const textCount = signal(0);
  const named = (wanted: TabName): Tab | undefined => tabs.value.find(({ name }) => name === wanted);

  function follow(): void {
    const { openCount } = draft.value;
    if (text.value === seen.text && openCount === seen.openCount) return;
    batch(() => {
      if (openCount !== seen.openCount) activeName.value = 'image';
      seen = { text: text.value, openCount };
      tabs.value = split(seen.text);
      textCount.value++;
    });
  }

  function change(next: readonly Tab[], mayHoldPasses = false): void {
    seen.text = textOfTabs(next);
    // A `#pragma pass` that is typed makes a tab of its own.
    const typed = mayHoldPasses ? split(seen.text) : [];
    batch(() => {
      tabs.value = typed.length > next.length ? typed : numbered(next);
      edit(seen.text);
    });
  }

  return {
    tabs,
    activeName,
    textCount,
    active: computed(() => named(activeName.value) ?? tabs.value[tabs.value.length - 1]),
    write(name, code) {
      const now = tabs.value;
      const at = now.findIndex((tab) => tab.name === name);
      const place =
        at >= 0 ? at : now.findLastIndex((tab) => TAB_NAMES.indexOf(tab.name) < TAB_NAMES.indexOf(name)) + 1;
      change(
        now.toSpliced(place, at >= 0 ? 1 : 0, { name, code, firstLine: 0 }),
        /pragma\s+(pass|retroarch)\b/.test(code),
      );
    },
    remove: (gone) => change(tabs.value.filter(({ name }) => name !== gone)),
    locate(line) {
      const startOf = ({ name, firstLine }: Tab): number => (name === 'header' ? 1 : firstLine - 1);
      const { name, firstLine } = tabs.value.findLast((tab) => startOf(tab) <= line) ?? tabs.value[0];
      return { name, line: Math.max(line - firstLine + 1, 1) };
    },
    stop: stopAll(onChange(draft, follow), onChange(text, follow)),
  };
}
