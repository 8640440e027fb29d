import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LAYERS } from '../shader/layers.ts';
import { chooseLook } from '../storage/looks/choose-look.ts';
import { isSameLook } from '../storage/looks/collections.ts';
import type { Look } from '../storage/looks/look.ts';
import { plainPreset } from '../storage/looks/presets.ts';
import { savedLooks } from '../storage/looks/stores.ts';
import type { Saved } from '../storage/saved.ts';
import { looksText } from '../text/looks.ts';
import { notify } from './notices.tsx';
import { PresetTiles } from './preset-tiles.tsx';
import './look-picker.css';

/** Chooses the game's blocks, backdrop and screen. What it replaces is never lost: the lab keeps it as a draft. */
export function LookPicker({ chosen }: { chosen: Saved<Look> }): JSX.Element {
  const look = chosen.value;
  const { looks } = savedLooks().value;
  const equals = looks.filter((saved) => isSameLook(saved, look));
  const text = looksText.value;
  const [, setRefusals] = useState(0);

  function choose(next: Look): void {
    if (chooseLook(chosen, next)) return;
    notify({ text: () => looksText.value.noRoom });
    // A render puts the list back on the look that stays.
    setRefusals((count) => count + 1);
  }

  return (
    <div class="look-picker">
      {LAYERS.map((layer) => (
        <PresetTiles
          key={layer}
          layer={layer}
          look={look}
          onChoose={(preset) => choose({ ...look, name: '', [layer]: plainPreset(preset) })}
        />
      ))}
      {looks.length > 0 && (
        <label class="stack">
          <span class="caption">{text.saved}</span>
          <select
            value={looks.indexOf(equals.find(({ name }) => name === look.name) ?? equals[0])}
            onChange={({ currentTarget: { value } }) => choose(looks[Number(value)])}
          >
            <option value={-1} disabled>
              {text.none}
            </option>
            {looks.map(({ name }, index) => (
              <option key={name} value={index}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
    </div>
  );
}
