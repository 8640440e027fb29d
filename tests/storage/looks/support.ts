import { afterEach, beforeEach, vi } from 'vitest';
import { plainPreset } from '../../../src/storage/looks/presets.ts';

export const shading = (source: string | null, values = {}) => ({ preset: 'neon', source, values });
export const lookOf = (name: string, block, backdrop = plainPreset('horizon'), screen = plainPreset('none')) => ({
  name,
  block,
  backdrop,
  screen,
});

/** Gives each test a localStorage that holds these values, at version 1. */
export function stubStorage(initial: Record<string, object> = {}) {
  beforeEach(() => {
    const items = new Map(
      Object.entries(initial).map(([key, value]) => [key, JSON.stringify({ ...value, version: 1 })]),
    );
    vi.stubGlobal('window', new EventTarget());
    vi.stubGlobal('localStorage', { getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) });
  });
  afterEach(() => vi.unstubAllGlobals());
}
