import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';

/** The clear border that a camera needs, in modules. */
const QUIET_ZONE = 3;

/** Dark on light, as not every camera reads the inverse. */
export function QrCode({ text, label }: { text: string; label: string }): JSX.Element {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { border: QUIET_ZONE });
    const modules = data.flatMap((cells, row) => cells.map((isDark, col) => (isDark ? `M${col} ${row}h1v1h-1z` : '')));
    return { size, path: modules.join('') };
  }, [text]);
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} shape-rendering="crispEdges" role="img" aria-label={label}>
      <path d={path} />
    </svg>
  );
}
