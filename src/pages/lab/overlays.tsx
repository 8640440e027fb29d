import type { ReadonlySignal, Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { KIND_LETTERS, LABEL_TEXTS } from '../../engine/pieces.ts';
import type { Frames } from '../../session/frames.ts';
import type { GameView } from '../../session/game-view.ts';
import { STATE_NAMES } from '../../shader/prepare.ts';
import { nameOfPreset } from '../../storage/looks/presets.ts';
import { labText } from '../../text/lab.ts';
import { Hud } from '../../ui/hud.tsx';
import { Scoreboard } from '../../ui/scoreboard.tsx';
import type { Lab } from './lab.ts';
import type { SceneGame, ShownWell } from './scenes/scene.ts';
import { BANDS, type Specimen } from './scenes/static-scenes.ts';

function GameOverlay(props: { view: GameView; game: ReadonlySignal<SceneGame>; frames: Frames }): JSX.Element {
  const { world, screen } = props.game.value;
  const { prompts } = labText.value;
  return (
    <>
      <Hud view={props.view}>
        <Scoreboard frames={props.frames} world={world} />
      </Hud>
      {screen !== 'playing' && <p class="prompt">{prompts[screen]}</p>}
    </>
  );
}

function BandCaptions({ well }: { well: ReadonlySignal<ShownWell | null> }): JSX.Element | null {
  const shown = well.value;
  if (!shown) return null;
  const { xPx, yPx, cellPx, density } = shown;
  const css = (px: number): string => `${px / density}px`;
  return (
    <>
      {BANDS.map(({ state, row }) => (
        <code key={state} class="band" style={{ left: css(xPx + cellPx), top: css(yPx + row * cellPx) }}>
          {STATE_NAMES[state]}
        </code>
      ))}
    </>
  );
}

function SpecimenPicker({ specimen }: { specimen: Signal<Specimen> }): JSX.Element {
  const text = labText.value;
  const now = specimen.value;
  const options: Record<keyof Specimen, string[]> = {
    kind: [...KIND_LETTERS].map((letter) => (letter === '#' ? text.grey : letter)),
    label: LABEL_TEXTS.map((label) => label ?? text.noLabel),
    state: STATE_NAMES,
  };
  return (
    <div class="specimen">
      {(['kind', 'label', 'state'] as const).map((fact) => (
        <select
          key={fact}
          aria-label={text[fact]}
          value={now[fact]}
          onChange={(e) => (specimen.value = { ...now, [fact]: e.currentTarget.selectedIndex })}
        >
          {options[fact].map((name, index) => (
            <option key={name} value={index}>
              {name}
            </option>
          ))}
        </select>
      ))}
    </div>
  );
}

function Divider({ lab }: { lab: Lab }): JSX.Element | false {
  const text = labText.value;
  const preset = lab.shaders[lab.layer.value].compared.value;
  const share = lab.divider.value;
  return (
    preset !== null && (
      <div class="divider" style={{ '--share': share }}>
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
    )
  );
}

/** What lies over the canvas. */
export function Overlays({ lab, frames }: { lab: Lab; frames: Frames }): JSX.Element {
  const name = lab.sceneName.value;
  const { view, game, well } = lab.scene.value;
  return (
    <>
      {view && game && <GameOverlay key={name} view={view} game={game} frames={frames} />}
      {well && <BandCaptions well={well} />}
      {name === 'block' && <SpecimenPicker specimen={lab.specimen} />}
      <Divider lab={lab} />
    </>
  );
}
