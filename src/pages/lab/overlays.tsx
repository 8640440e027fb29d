import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { KIND_LETTERS, LABEL_TEXTS } from '../../engine/pieces.ts';
import type { Frames } from '../../session/frames.ts';
import { STATE_NAMES } from '../../shader/pragmas.ts';
import { nameOfPreset } from '../../storage/looks/presets.ts';
import { labText } from '../../text/lab.ts';
import { Hud } from '../../ui/hud.tsx';
import { Scoreboard } from '../../ui/scoreboard.tsx';
import type { Lab } from './lab.ts';
import type { ShownWell } from './scenes/scene.ts';
import { BANDS, type SampleBlock } from './scenes/static-scenes.ts';

function bandCaptions({ xPx, yPx, cellPx, density }: ShownWell): JSX.Element[] {
  const css = (px: number): string => `${px / density}px`;
  return BANDS.map(({ state, row }) => (
    <code key={state} class="band dim" style={{ left: css(xPx + cellPx), top: css(yPx + row * cellPx) }}>
      {STATE_NAMES[state]}
    </code>
  ));
}

function BlockPicker({ sampleBlock }: { sampleBlock: Signal<SampleBlock> }): JSX.Element {
  const text = labText.value;
  const now = sampleBlock.value;
  const options: Record<keyof SampleBlock, string[]> = {
    kind: [...KIND_LETTERS].map((letter) => (letter === '#' ? text.grey : letter)),
    label: LABEL_TEXTS.map((label) => label ?? text.noLabel),
    state: STATE_NAMES,
  };
  return (
    <div class="block-picker inline">
      {(['kind', 'label', 'state'] as const).map((key) => (
        <select
          key={key}
          aria-label={text[key]}
          value={now[key]}
          onChange={(e) => (sampleBlock.value = { ...now, [key]: e.currentTarget.selectedIndex })}
        >
          {options[key].map((name, index) => (
            <option key={name} value={index}>
              {name}
            </option>
          ))}
        </select>
      ))}
    </div>
  );
}

function Divider({ lab }: { lab: Lab }): JSX.Element | null {
  const text = labText.value;
  const preset = lab.shaders[lab.layer.value].compared.value;
  const share = lab.divider.value;
  if (preset === null) return null;
  return (
    <div class="divider layer" style={{ '--share': share }}>
      <span>{text.yours}</span>
      <span>{nameOfPreset(lab.layer.value, preset)}</span>
      <input
        type="range"
        aria-label={text.divider}
        max={1}
        step={0.005}
        value={share}
        onInput={(e) => (lab.divider.value = e.currentTarget.valueAsNumber)}
      />
    </div>
  );
}

/** What lies over the canvas. */
export function Overlays({ lab, frames }: { lab: Lab; frames: Frames }): JSX.Element {
  const name = lab.sceneName.value;
  const { view, game, well } = lab.scene.value;
  return (
    <>
      {view && game && (
        <Hud key={name} view={view}>
          <Scoreboard frames={frames} world={game.value.world} />
        </Hud>
      )}
      {game && game.value.screen !== 'playing' && (
        <p class="prompt panel">{labText.value.prompts[game.value.screen]}</p>
      )}
      {well?.value && bandCaptions(well.value)}
      {name === 'block' && <BlockPicker sampleBlock={lab.sampleBlock} />}
      <Divider lab={lab} />
    </>
  );
}
