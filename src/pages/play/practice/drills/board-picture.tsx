import type { JSX } from 'preact';
import type { Block } from '../../../../bot/target.ts';
import { COLS, Kind } from '../../../../engine/pieces.ts';
import { PALETTES } from '../../../../render/palette.ts';
import type { App } from '../../../app.ts';
import './board-picture.css';

interface PictureProps {
  app: App;
  /** One with a number shows it. */
  blocks: readonly (Block & { number?: number })[];
  /** The fewest rows to show. */
  rows?: number;
}

export const greyed = (blocks: readonly Block[]): Block[] => blocks.map((block) => ({ ...block, kind: Kind.Grey }));

/** The bottom of a well, in small. */
export function BoardPicture({ app, blocks, rows = 4 }: PictureProps): JSX.Element {
  const { colors } = PALETTES[app.settings.value.palette];
  const height = Math.max(rows, ...blocks.map((block) => block.height + 1));
  return (
    <svg class="board-picture" viewBox={`-0.2 -0.2 ${COLS + 0.4} ${height + 0.4}`} aria-hidden="true">
      <path d={`M-0.1 0V${height + 0.1}H${COLS + 0.1}V0`} />
      {blocks.map((block) => (
        <g
          key={`${block.col} ${block.height}`}
          transform={`translate(${block.col} ${height - 1 - block.height})`}
          style={{ color: colors[block.kind] }}
        >
          <rect x="0.1" y="0.1" width="0.8" height="0.8" rx="0.16" />
          {block.number && (
            <text x="0.5" y="0.75">
              {block.number}
            </text>
          )}
        </g>
      ))}
    </svg>
  );
}
