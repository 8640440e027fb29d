import type { JSX } from 'preact';
import type { Layer } from '../shader/layers.ts';
import { nameOfPreset, presetsOf } from '../storage/looks/presets.ts';

/** A layer's presets, as the options of a `select`. */
export function presetOptions(layer: Layer): JSX.Element[] {
  return presetsOf(layer).map((preset) => (
    <option key={preset} value={preset}>
      {nameOfPreset(layer, preset)}
    </option>
  ));
}
