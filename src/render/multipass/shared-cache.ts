/** What one version of a shader has made, for the next to use again. A value lives while any version holds it. */
export interface SharedCache {
  /** Whoever takes a value calls `release` once. */
  take<T extends object>(key: string, make: () => T | Promise<T>): Promise<{ value: T; release(): void }>;
}

export function createSharedCache(): SharedCache {
  const entries = new Map<string, { value: Promise<object>; holders: number }>();
  return {
    async take<T extends object>(key: string, make: () => T | Promise<T>) {
      const entry = entries.get(key) ?? { value: Promise.resolve(make()), holders: 0 };
      entries.set(key, entry);
      entry.holders++;
      const value = (await entry.value.catch((error) => {
        entries.delete(key);
        throw error;
      })) as T & { dispose?(): void };
      function release(): void {
        if (--entry.holders > 0) return;
        entries.delete(key);
        value.dispose?.();
      }
      return { value, release };
    },
  };
}
