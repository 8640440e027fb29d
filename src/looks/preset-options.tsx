import type { JSX } from 'preact';
import type { Layer } from '../render/shader/prepare.ts';
import { language } from '../ui/language.ts';
import { nameOfPreset, presetsOf } from './presets.ts';

/** A layer's presets, to stand in a `select`. */
export function presetOptions(layer: Layer): JSX.Element[] {
  return presetsOf(layer).map((preset) => (
    <option key={preset} value={preset}>
      {nameOfPreset(layer, preset, language.get())}
    </option>
  ));
}
