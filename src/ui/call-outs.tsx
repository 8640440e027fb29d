import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { KIND_LETTERS } from '../engine/pieces.ts';
import type { Clear } from '../engine/rules/rule-set.ts';
import { listen, type World } from '../engine/world.ts';
import { shellText } from '../text/shell.ts';
import { formatNumber } from './format.ts';

const SHOWN_MS = 1800;

interface CallOut {
  clear: Clear;
  points: number;
  /** Under versus, any piece can spin. */
  letter: string;
  level?: number;
}

/**
 * Names the last clear, beside the well. A new call-out replaces the old in place, so nothing blinks.
 * A quiet one is an opponent's. It is not read out, and is written in a task of its own, after a frame that is due.
 */
export function CallOuts({ world, isQuiet }: { world: World; isQuiet?: boolean }): JSX.Element {
  const text = shellText.value.callOuts;
  const [call, setCall] = useState<CallOut | null>(null);

  useLayoutEffect(() => {
    let letter = 'T';
    const show: typeof setCall = isQuiet ? (next) => setTimeout(setCall, 0, next) : setCall;
    show(null);
    return listen(world, (event) => {
      if (event.type === 'locked') letter = KIND_LETTERS[event.piece.kind];
      if (event.type === 'scored') show({ ...event, letter });
      if (event.type === 'levelled') show((last) => last && { ...last, level: event.level });
    });
  }, [world, isQuiet]);

  useLayoutEffect(() => {
    const timer = call && setTimeout(() => setCall(null), SHOWN_MS);
    return () => clearTimeout(timer ?? undefined);
  }, [call]);

  return (
    <div class="call-outs" role={isQuiet ? undefined : 'status'}>
      {call && (
        <div>
          {call.clear.backToBack && <p class="chain">{text.backToBack}</p>}
          {call.clear.spin !== 'none' && (
            <p class="neon spin">{text.spins[call.clear.spin].replace(/\bT\b/, call.letter)}</p>
          )}
          {call.clear.lines > 0 && <p class="neon lines">{text.lines[call.clear.lines]}</p>}
          {call.clear.emptied && <p class="neon feat">{text.emptied}</p>}
          {call.clear.combo > 1 && <p class="chain">{`${text.combo} ×${call.clear.combo - 1}`}</p>}
          {call.level && <p class="neon feat level">{`${text.level} ${call.level}`}</p>}
          <p class="points">+{formatNumber(call.points)}</p>
        </div>
      )}
    </div>
  );
}
