import type { ReadonlySignal } from '@preact/signals';

type EventMap = WindowEventMap & DocumentEventMap & { webglcontextlost: Event; webglcontextrestored: Event };
type Handlers = { [Name in keyof EventMap]?: (event: EventMap[Name]) => void };

/** Adds DOM listeners, and returns the way to remove them all. */
export function listenTo(target: EventTarget, handlers: Handlers, options?: AddEventListenerOptions): () => void {
  const entries = Object.entries(handlers) as [string, EventListener][];
  for (const [name, handler] of entries) target.addEventListener(name, handler, options);
  return () => {
    for (const [name, handler] of entries) target.removeEventListener(name, handler, options);
  };
}

/** One way to stop many things. */
export function stopAll(...stops: (() => void)[]): () => void {
  return () => {
    for (const stop of stops) stop();
  };
}

/** Calls `listener` after each change of a signal, where `subscribe` would also call it at once. */
export function onChange<T>(source: ReadonlySignal<T>, listener: (value: T) => void): () => void {
  let isSubscribed = false;
  const stop = source.subscribe((value) => isSubscribed && listener(value));
  isSubscribed = true;
  return stop;
}
