import { computed } from '@preact/signals';
import type { Handling } from '../../engine/options.ts';
import { BINDINGS_NAME, type Bindings, bindingsOf } from '../../input/bindings.ts';
import type { Saved } from '../../storage/saved.ts';
import type { Settings } from '../../storage/settings.ts';

/** One person's controls, wherever they are stored. */
export interface Profile {
  bindings(): Bindings;
  handling(): Handling;
  /** `changes` holds only the commands that change. */
  rebind(changes: Bindings): void;
  setHandling(handling: Handling): void;
  resetBindings(): void;
}

export type Rebound = Record<string, string[]>;

/** Those of a person who has the machine to themselves. */
export function settingsProfile(settings: Saved<Settings>): Profile {
  const name = BINDINGS_NAME.versus;
  const store = (rebound: (before: Rebound) => Bindings): boolean =>
    settings.update((saved) => ({
      ...saved,
      bindings: { ...saved.bindings, [name]: rebound(saved.bindings[name] ?? {}) as Rebound },
    }));
  const bindings = computed(() => bindingsOf('versus', settings.value));
  return {
    bindings: () => bindings.value,
    handling: () => settings.value.handling,
    rebind: (changes) => store((before) => ({ ...before, ...changes })),
    setHandling: (handling) => settings.update((saved) => ({ ...saved, handling })),
    resetBindings: () => store(() => ({})),
  };
}
