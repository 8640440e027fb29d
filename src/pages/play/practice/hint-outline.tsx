import type { JSX } from 'preact';
import { COLS, ROWS } from '../../../engine/pieces.ts';
import { outlineOf } from '../../../ui/outline.ts';
import type { PracticeProps } from './practice.ts';

/** Lights the bot's suggestion, which would otherwise pass for a second ghost. */
export function HintOutline({ play, practice }: PracticeProps): JSX.Element | null {
  const hint = play.hint.value;
  return (
    hint && (
      <svg class="hint-outline" viewBox={`${-hint.col} ${-hint.row} ${COLS} ${ROWS}`} aria-hidden="true">
        <path d={outlineOf(practice.state.value.world.rules.shapes[hint.kind][hint.turn])} />
      </svg>
    )
  );
}
