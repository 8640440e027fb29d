import type { JSX } from 'preact';
import { plainPreset, textOf } from '../../storage/looks/presets.ts';
import { labText } from '../../text/lab.ts';
import { formatNumber } from '../../ui/format.ts';
import { presetOptions } from '../../ui/preset-options.tsx';
import type { Lab } from './lab.ts';

function milliseconds(ms: number): string {
  return `${formatNumber(ms, ms < 1 ? 2 : 1)}\u00a0ms`;
}

/** The cost of the shader in the editor, and the choice of a preset to see beside it. */
export function CostPanel({ lab }: { lab: Lab }): JSX.Element {
  const text = labText.value;
  const layer = lab.layer.value;
  const cost = lab.cost.value;
  const { compared, compare } = lab.shaders[layer];
  const choose = (name: string) => compare(name ? { name, source: textOf(layer, plainPreset(name)) } : null);
  return (
    <div class="cost-panel spread">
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
        <select value={compared.value ?? ''} onChange={(e) => choose(e.currentTarget.value)}>
          <option value="">{text.nothing}</option>
          {presetOptions(layer)}
        </select>
      </label>
    </div>
  );
}
