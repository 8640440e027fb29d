import type { JSX } from 'preact';
import { COLS, ROWS, type Shape } from '../../../engine/pieces.ts';
import type { PracticeProps } from './practice.ts';

/** The sides that no two cells share. */
function outlineOf(shape: Shape): string {
  const sides = shape.flatMap(({ row, col }) => [
    `M${col} ${row}h1`,
    `M${col} ${row + 1}h1`,
    `M${col} ${row}v1`,
    `M${col + 1} ${row}v1`,
  ]);
  return sides.filter((side) => sides.indexOf(side) === sides.lastIndexOf(side)).join('');
}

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
