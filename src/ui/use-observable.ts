import { useLayoutEffect, useReducer } from 'preact/hooks';
import type { Observable } from '../storage/observable.ts';

/** Its current value. The component renders again when it changes. */
export function useObservable<T>(observable: Observable<T>): T {
  const [, rerender] = useReducer<number, unknown>((count) => count + 1, 0);
  const value = observable.get();
  useLayoutEffect(() => {
    if (observable.get() !== value) rerender(null);
    return observable.subscribe(rerender);
  }, [observable]);
  return value;
}
