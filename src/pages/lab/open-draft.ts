import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Layer } from '../../shader/layers.ts';
import { type Draft, type Drafts, isSameShading, newDraft } from '../../storage/looks/collections.ts';
import { isPlainPreset, type Shading } from '../../storage/looks/look.ts';
import { plainPreset, presetsOf, textOf } from '../../storage/looks/presets.ts';
import type { Saved } from '../../storage/saved.ts';

/** An unedited preset is not stored as a draft, and has the preset's name as its `id`. */
export interface CurrentDraft extends Draft {
  /** Goes up when another shader is opened, and not when this one is edited. */
  openCount: number;
}

/** A draft that the user has named stays one, even with the preset's own text and values. */
export function isUneditedPreset(draft: Draft): boolean {
  return isPlainPreset(draft) && draft.name === '';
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
  rename(name: string): void;
  /** Goes on under a saved look's name. A draft that has another name stays as it is, and this one is its copy. */
  saveAs(name: string): void;
  /** A draft, or else a preset. */
  openById(id: string): void;
  /** As a draft of its own, unless it is a preset or a draft with this name or none holds it already. */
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

  function ofShading(shading: Shading, name: string): Draft {
    if (isPlainPreset(shading)) return byId(shading.preset) ?? ofPreset(presetsOf(layer)[0]);
    const named = find((draft) => isSameShading(draft, shading) && (draft.name === name || name === ''));
    const unnamed = find((draft) => isSameShading(draft, shading) && draft.name === '');
    return named ?? (unnamed ? { ...unnamed, name } : newDraft(layer, name, shading));
  }

  /** The draft as this tab last read or wrote it. */
  let base = byId(firstId) ?? byId(drafts.value.open[layer]) ?? ofShading(fallback, '');
  const current = signal<CurrentDraft>({ ...base, openCount: 0 });

  function store(draft: Draft, droppedId?: string): void {
    base = draft;
    const kept = isUneditedPreset(draft) ? [] : [draft];
    drafts.update((all) => ({
      drafts: [...kept, ...all.drafts.filter(({ id }) => id !== draft.id && id !== droppedId)],
      open: { ...all.open, [layer]: draft.id },
    }));
  }

  /** The open draft in storage, unless another tab has changed it meanwhile: each tab then keeps its own. */
  function findOwn(): Draft | undefined {
    drafts.reload();
    return find((draft) => draft.id === base.id && isSameShading(draft, base));
  }

  function storeOpen(draft: Draft, droppedId?: string): void {
    store(draft, droppedId);
    current.value = { ...draft, openCount: current.value.openCount };
  }

  function save(): void {
    const now = current.value;
    const isRenamed = now.name !== base.name;
    if (!isRenamed && isSameShading(now, base)) return;
    const own = findOwn();
    const fresh = newDraft(layer, own && !isRenamed ? own.name : now.name, now);
    storeOpen(isUneditedPreset(fresh) ? ofPreset(now.preset) : { ...fresh, id: own?.id ?? fresh.id }, own?.id);
  }

  function rename(name: string): void {
    current.value = { ...current.value, name };
    save();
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
    rename,
    saveAs(name) {
      save();
      if (isPlainPreset(base) || base.name === name) return;
      if (base.name === '') rename(name);
      else storeOpen(ofShading(base, name));
    },
    openById(id) {
      save();
      show(byId(id) ?? base);
    },
    discard() {
      save();
      const gone = base;
      show(ofShading(plainPreset(gone.preset), ''), findOwn()?.id);
      return () => {
        save();
        drafts.reload();
        show(find(({ id }) => id === gone.id) ? ofShading(gone, gone.name) : gone);
      };
    },
  };
}
