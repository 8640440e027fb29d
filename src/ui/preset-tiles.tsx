import type { JSX } from 'preact';
import type { Layer } from '../shader/layers.ts';
import { isPlainPreset, type Look } from '../storage/looks/look.ts';
import { nameOfPreset, presetsOf } from '../storage/looks/presets.ts';
import { looksText } from '../text/looks.ts';

/** `npm run pictures` draws them. */
const PICTURES = import.meta.glob<string>('./preset-pictures/*.webp', { import: 'default', eager: true });

function Picture({ url }: { url?: string }): JSX.Element {
  return url ? <img class="picture" src={url} alt="" loading="lazy" /> : <span class="picture" />;
}

interface PresetTilesProps {
  layer: Layer;
  look: Look;
  onChoose(preset: string): void;
}

/** A layer's presets, each by its picture. A shader from the lab has a tile while it is the chosen one. */
export function PresetTiles({ layer, look, onChoose }: PresetTilesProps): JSX.Element {
  const text = looksText.value;
  const chosen = isPlainPreset(look[layer]) ? look[layer].preset : null;
  return (
    <fieldset class="choice preset-tiles">
      <legend>{text.layers[layer]}</legend>
      <div>
        {presetsOf(layer).map((preset) => (
          <button
            key={preset}
            type="button"
            aria-pressed={preset === chosen}
            onClick={() => preset !== chosen && onChoose(preset)}
          >
            <Picture url={PICTURES[`./preset-pictures/${layer}-${preset}.webp`]} />
            {nameOfPreset(layer, preset)}
          </button>
        ))}
        {chosen === null && (
          <button type="button" aria-pressed>
            <Picture />
            {look.name || text.own}
          </button>
        )}
      </div>
    </fieldset>
  );
}
