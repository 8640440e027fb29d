import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { tallyOf } from '../../../engine/world.ts';
import type { ReplayPlayer } from '../../../session/replay-player.ts';
import { runInSlices } from '../../../session/slices.ts';
import { reviewText } from '../../../text/review.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { formatNumber } from '../../../ui/format.ts';
import { notify } from '../../../ui/notices.tsx';
import { type GameFumen, MAX_FUMEN_PAGES, writeGameFumen } from './game-fumen.ts';

interface FumenDialogProps {
  player: ReplayPlayer;
  seat: number;
  onClose(): void;
}

export function FumenDialog({ player, seat, onClose }: FumenDialogProps): JSX.Element {
  const text = reviewText.value.fumen;
  const shown = useRef<HTMLTextAreaElement>(null);
  const [fumen, setFumen] = useState<GameFumen | null>(null);
  const pages = fumen ? fumen.end - fumen.first : 0;

  useLayoutEffect(() => {
    const closing = new AbortController();
    const here = tallyOf(player.worldsOf(player.state.value.cursor)[seat]).pieces;
    runInSlices(writeGameFumen(player, seat, here), () => closing.signal.throwIfAborted()).then(setFumen, (error) => {
      if (!closing.signal.aborted) throw error;
    });
    return () => closing.abort();
  }, [player, seat]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(fumen?.code ?? '');
      notify({ text: () => reviewText.value.fumen.copied, brief: true });
    } catch {
      shown.current?.select();
    }
  }

  return (
    <Dialog title={text.title} onClose={onClose}>
      <div class="game-fumen stack">
        <p class="note">{text.about}</p>
        <label class="stack">
          <span class="caption">
            {fumen ? text.pieces(Math.min(fumen.first + 1, fumen.end), fumen.end) : text.writing}
          </span>
          <textarea ref={shown} readOnly rows={4} value={fumen?.code} onFocus={(e) => e.currentTarget.select()} />
        </label>
        {pages === MAX_FUMEN_PAGES && <p class="note caution">{text.limit(formatNumber(MAX_FUMEN_PAGES))}</p>}
        <button type="button" class="button primary" disabled={!fumen} onClick={copy}>
          {text.copy}
        </button>
      </div>
    </Dialog>
  );
}
