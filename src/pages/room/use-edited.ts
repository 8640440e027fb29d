import { useLayoutEffect, useState } from 'preact/hooks';

/** A value of the host's, shown as this person last set it until the host agrees, so that a slider does not jump back. */
export function useEdited<T>(hosts: T, send: (value: T) => void): { value: T; onChange(value: T): void } {
  const [edited, setEdited] = useState<T | null>(null);
  useLayoutEffect(() => {
    if (edited === hosts) setEdited(null);
  }, [hosts]);
  return {
    value: edited ?? hosts,
    onChange(value) {
      setEdited(value);
      send(value);
    },
  };
}
