import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { PASS_NAMES } from '../../shader/sections.ts';
import { labText } from '../../text/lab.ts';
import { language } from '../../text/language.ts';
import type { Lab } from './lab.ts';
import { nameOfTab } from './passes/names.ts';
import type { StagedEvent } from './scenes/staged-events.ts';
import './view-tools.css';

const SCALES = [1, 0.75, 0.5, 0.25];

function BufferChoice({ lab }: { lab: Lab }): JSX.Element | null {
  const text = labText.value;
  const names = useComputed(() => lab.editors[lab.layer.value].passes.tabs.value.map(({ name }) => name).join()).value;
  const buffers = PASS_NAMES.filter((name) => name !== 'image' && names.includes(name));
  if (buffers.length === 0) return null;
  return (
    <label class="inline">
      <span class="caption">{text.view}</span>
      <select
        value={lab.viewed.value ?? ''}
        onChange={(e) => (lab.viewed.value = buffers[e.currentTarget.selectedIndex - 1] ?? null)}
      >
        <option value="">{text.finished}</option>
        {buffers.map((name) => (
          <option key={name} value={name}>
            {nameOfTab(name)}
          </option>
        ))}
      </select>
    </label>
  );
}

/** The game's events on demand, the buffer in view, and the render scale. */
export function ViewTools({ lab }: { lab: Lab }): JSX.Element {
  const text = labText.value;
  const { layer, scale } = lab.editors[lab.layer.value];
  const percent = new Intl.NumberFormat(language.value, { style: 'percent' });
  return (
    <div class="view-tools row">
      <fieldset class="inline" aria-label={text.fire}>
        {(Object.keys(text.events) as StagedEvent[]).map((event) => (
          <button key={event} type="button" class="button" title={text.fire} onClick={() => lab.fire(event)}>
            {text.events[event]}
          </button>
        ))}
      </fieldset>
      <BufferChoice lab={lab} />
      {layer !== 'block' && (
        <label class="inline">
          <span class="caption">{text.scale}</span>
          <select value={scale.value} onChange={(e) => (scale.value = Number(e.currentTarget.value))}>
            {SCALES.map((share) => (
              <option key={share} value={share}>
                {percent.format(share)}
              </option>
            ))}
          </select>
        </label>
      )}
    </div>
  );
}
