import type { JSX } from 'preact';
import { formatNumber } from '../../ui/format.ts';
import { useText } from '../../ui/language.ts';
import { presetOptions } from '../../ui/preset-options.tsx';
import type { Lab } from './lab.ts';
import { TEXT } from './text.ts';

function milliseconds(ms: number): string {
  return `${formatNumber(ms, ms < 1 ? 2 : 1)}\u00a0ms`;
}

/** The cost of the shader in the editor, and the choice of a preset to see beside it. */
export function Gauges({ lab }: { lab: Lab }): JSX.Element {
  const text = useText(TEXT);
  const layer = lab.layer.value;
  const cost = lab.cost.value;
  const rival = lab.split.rival.value;
  return (
    <div class="gauges">
      <p class="cost">
        <span class="caption">{text.cost}</span>
        {cost ? (
          <span>
            <b>{milliseconds(cost.ownMs)}</b>
            <span class="dim">{` · ${text.standard} ${milliseconds(cost.defaultMs)}`}</span>
          </span>
        ) : (
          <span class="dim">{text.measuring}</span>
        )}
      </p>
      <label>
        <span class="caption">{text.compare}</span>
        <select value={rival?.preset ?? ''} onChange={(e) => lab.split.compare(layer, e.currentTarget.value || null)}>
          <option value="">{text.nothing}</option>
          {presetOptions(layer)}
        </select>
      </label>
    </div>
  );
}
