export interface Observable<T> {
  get(): T;
  /** Calls `listener` after each change. Returns the way to stop. */
  subscribe(listener: (value: T) => void): () => void;
}

export interface Variable<T> extends Observable<T> {
  set(value: T): void;
}

export function createVariable<T>(initial: T): Variable<T> {
  let current = initial;
  const listeners = new Set<(value: T) => void>();
  return {
    get: () => current,
    set(value) {
      if (value === current) return;
      current = value;
      for (const listener of [...listeners]) listener(value);
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
