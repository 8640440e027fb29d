import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Layer } from '../../shader/prepare.ts';
import { type Draft, type Drafts, isSameShading, newDraft } from '../../storage/looks/collections.ts';
import { isPlainPreset, type Shading } from '../../storage/looks/look.ts';
import { plainPreset, presetsOf, textOf } from '../../storage/looks/presets.ts';
import type { Saved } from '../../storage/saved.ts';

/** An unedited preset is not stored as a draft, and has the preset's name as its `id`. */
export interface CurrentDraft extends Draft {
  /** Goes up when another shader is opened, and not when this one is edited. */
  openCount: number;
}

/** One layer's open shader. Opening another never loses it, and two tabs never write over each other. */
export interface OpenDraft {
  readonly draft: ReadonlySignal<CurrentDraft>;
  /** The draft's GLSL. */
  readonly text: ReadonlySignal<string>;
  edit(text: string): void;
  tune(values: Shading['values']): void;
  /** Stores what `edit` and `tune` have changed. */
  save(): void;
  /** A draft, or else a preset. */
  openById(id: string): void;
  /** As a draft of its own, unless it is a preset or one of the drafts already. */
  open(shading: Shading, name: string): void;
  /** Returns the way to bring it back. */
  discard(): () => void;
}

export function shadingOf({ preset, source, values }: Shading): Shading {
  return { preset, source, values };
}

/** It opens `firstId`, or else what was open last, or else `fallback`. */
export function createOpenDraft(
  drafts: Saved<Drafts>,
  layer: Layer,
  firstId: string | undefined,
  fallback: Shading,
): OpenDraft {
  const find = (test: (draft: Draft) => boolean): Draft | undefined =>
    drafts.value.drafts.find((draft) => draft.layer === layer && test(draft));
  const ofPreset = (preset: string): Draft => ({ ...plainPreset(preset), id: preset, layer, name: '', editedAt: 0 });
  const byId = (id: string | undefined): Draft | undefined =>
    find((draft) => draft.id === id) ?? (id && presetsOf(layer).includes(id) ? ofPreset(id) : undefined);
  const ofShading = (shading: Shading, name: string): Draft =>
    isPlainPreset(shading)
      ? (byId(shading.preset) ?? ofPreset(presetsOf(layer)[0]))
      : (find((draft) => isSameShading(draft, shading)) ?? newDraft(layer, name, shading));

  /** The draft as this tab last read or wrote it. */
  let base = byId(firstId) ?? byId(drafts.value.open[layer]) ?? ofShading(fallback, '');
  const current = signal<CurrentDraft>({ ...base, openCount: 0 });

  function store(draft: Draft, droppedId?: string): void {
    base = draft;
    const kept = isPlainPreset(draft) ? [] : [draft];
    drafts.update((all) => ({
      drafts: [...kept, ...all.drafts.filter(({ id }) => id !== draft.id && id !== droppedId)],
      open: { ...all.open, [layer]: draft.id },
    }));
  }

  function save(): void {
    const now = current.value;
    if (isSameShading(now, base)) return;
    drafts.reload();
    // If another tab has changed this draft meanwhile, each keeps its own.
    const ownId = find((draft) => draft.id === base.id && isSameShading(draft, base))?.id;
    const fresh = newDraft(layer, now.name, now);
    store(isPlainPreset(now) ? ofPreset(now.preset) : { ...fresh, id: ownId ?? fresh.id }, ownId);
    current.value = { ...base, openCount: now.openCount };
  }

  function show(draft: Draft, droppedId?: string): void {
    store(draft, droppedId);
    current.value = { ...draft, openCount: current.value.openCount + 1 };
  }

  function open(shading: Shading, name: string): void {
    save();
    show(ofShading(shading, name));
  }

  return {
    draft: current,
    text: computed(() => textOf(layer, current.value)),
    save,
    open,
    edit(text) {
      const now = current.value;
      current.value = { ...now, source: text === textOf(layer, plainPreset(now.preset)) ? null : text };
    },
    tune: (values) => (current.value = { ...current.value, values }),
    openById(id) {
      save();
      show(byId(id) ?? base);
    },
    discard() {
      save();
      const gone = base;
      show(ofShading(plainPreset(gone.preset), ''), gone.id);
      return () => open(gone, gone.name);
    },
  };
}
