import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Clear } from '../engine/rules/rule-set.ts';
import { listen, type World } from '../engine/world.ts';
import { formatNumber } from './format.ts';
import { useText } from './language.ts';

const SHOWN_MS = 1800;

const en = {
  lines: ['', 'Single', 'Double', 'Triple', 'Quad'],
  spins: { none: '', mini: 'Mini T-spin', full: 'T-spin' },
  backToBack: 'Back-to-back',
  combo: 'Combo',
  emptied: 'All clear',
  level: 'Level',
};

const fr: typeof en = {
  ...en,
  lines: ['', 'Simple', 'Double', 'Triple', 'Quadruple'],
  backToBack: 'Coup sur coup',
  emptied: 'Table rase',
  level: 'Niveau',
};

interface Call {
  clear: Clear;
  points: number;
  level?: number;
}

/** Names the last clear, beside the well. A new call replaces the old in place, so nothing blinks. */
export function CallOuts({ world }: { world: World }): JSX.Element {
  const text = useText({ en, fr });
  const [call, setCall] = useState<Call | null>(null);

  useLayoutEffect(() => {
    setCall(null);
    return listen(world, (event) => {
      if (event.type === 'scored') setCall(event);
      if (event.type === 'levelled') setCall((last) => last && { ...last, level: event.level });
    });
  }, [world]);

  useLayoutEffect(() => {
    const timer = call && setTimeout(() => setCall(null), SHOWN_MS);
    return () => clearTimeout(timer ?? undefined);
  }, [call]);

  return (
    <div class="call-outs" role="status">
      {call && (
        <div>
          {call.clear.backToBack && <p class="chain">{text.backToBack}</p>}
          {call.clear.spin !== 'none' && <p class="neon spin">{text.spins[call.clear.spin]}</p>}
          {call.clear.lines > 0 && <p class="neon lines">{text.lines[call.clear.lines]}</p>}
          {call.clear.emptied && <p class="neon feat">{text.emptied}</p>}
          {call.clear.combo > 1 && <p class="chain">{`${text.combo} ×${call.clear.combo - 1}`}</p>}
          {call.level && <p class="neon feat">{`${text.level} ${call.level}`}</p>}
          <p class="points">+{formatNumber(call.points)}</p>
        </div>
      )}
    </div>
  );
}
