import type { JSX } from 'preact';
import { KIND_LETTERS } from '../../../engine/pieces.ts';
import { PALETTES } from '../../../render/palette.ts';
import type { Settings } from '../../../storage/settings.ts';
import { practiceText } from '../../../text/practice.ts';
import { ICONS, Icon } from '../../../ui/icon.tsx';
import { EMPTY } from './position.ts';

interface SwatchProps {
  /** As on a board: a piece's letter, grey or empty. */
  mark: string;
  palette: Settings['palette'];
  isChosen?: boolean;
  onClick(): void;
}

/** A button in the colour of a block. */
export function Swatch({ mark, palette, isChosen, onClick }: SwatchProps): JSX.Element {
  const name = practiceText.value.marks[mark];
  const color = PALETTES[palette].colors[KIND_LETTERS.indexOf(mark)];
  return (
    <button
      type="button"
      class="swatch centered"
      style={{ '--tube': color }}
      aria-label={name}
      title={name}
      aria-pressed={isChosen}
      onClick={onClick}
    >
      {mark === EMPTY ? <Icon path={ICONS.close} /> : !name && mark}
    </button>
  );
}
