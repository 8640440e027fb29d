import type { JSX } from 'preact';
import { LAYERS } from '../shader/prepare.ts';
import { isSameLook, isSameShading, mergeDrafts, newDraft } from '../storage/looks/collections.ts';
import { isPlainPreset, type Look } from '../storage/looks/look.ts';
import { plainPreset } from '../storage/looks/presets.ts';
import { savedDrafts, savedLooks } from '../storage/looks/stores.ts';
import type { Saved } from '../storage/saved.ts';
import { looksText } from '../text/looks.ts';
import { presetOptions } from './preset-options.tsx';
import './look-picker.css';

/** Chooses the game's blocks and backdrop. What it replaces is never lost: the lab keeps it as a draft. */
export function LookPicker({ chosen }: { chosen: Saved<Look> }): JSX.Element {
  const look = chosen.value;
  const { looks } = savedLooks().value;
  const text = looksText.value;

  function choose(next: Look): void {
    const replaced = LAYERS.filter((layer) => look[layer].source !== null && look[layer].source !== next[layer].source);
    const unsaved = replaced.filter((layer) => !looks.some((saved) => isSameShading(saved[layer], look[layer])));
    const drafts = unsaved.map((layer) => newDraft(layer, look.name, look[layer]));
    if (drafts.length > 0) savedDrafts().update((mine) => mergeDrafts(mine, { drafts, open: {} }));
    chosen.update(() => next);
  }

  return (
    <div class="look-picker">
      {LAYERS.map((layer) => (
        <label class="stack" key={layer}>
          <span class="caption">{text.layers[layer]}</span>
          <select
            value={isPlainPreset(look[layer]) ? look[layer].preset : ''}
            onChange={({ currentTarget: { value } }) => choose({ ...look, name: '', [layer]: plainPreset(value) })}
          >
            {!isPlainPreset(look[layer]) && <option value="">{look.name || text.own}</option>}
            {presetOptions(layer)}
          </select>
        </label>
      ))}
      {looks.length > 0 && (
        <label class="stack">
          <span class="caption">{text.saved}</span>
          <select
            value={looks.findIndex((saved) => isSameLook(saved, look))}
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
