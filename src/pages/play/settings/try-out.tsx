import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { applyEntry } from '../../../engine/clock.ts';
import { readBlocks } from '../../../engine/components.ts';
import { COLS, ROWS } from '../../../engine/pieces.ts';
import type { RulesName } from '../../../engine/rules/rule-sets.ts';
import { startWorld } from '../../../engine/start.ts';
import { listen, type World } from '../../../engine/world.ts';
import { bindingsOf, type Command, isAction } from '../../../input/bindings.ts';
import { type Controls, createControls } from '../../../input/controls.ts';
import { startKeyboard } from '../../../input/keyboard.ts';
import { listenTo, onChange, stopAll } from '../../../input/listen.ts';
import { createPadControls } from '../../../input/pad-controls.ts';
import { PALETTES } from '../../../render/palette.ts';
import { createLiveGame } from '../../../session/live-game.ts';
import { settingsText } from '../../../text/settings.ts';
import type { App } from '../../app.ts';
import { TouchButtons } from '../touch-buttons.tsx';
import type { SectionProps } from './fields.tsx';

const CELL_PX = 40;
const ROWS_ABOVE = 1;

interface Trial {
  world: World;
  controls: Controls;
  stop(): void;
}

function paint(context: CanvasRenderingContext2D, { blocks }: World, colors: readonly string[]): void {
  context.clearRect(0, 0, COLS * CELL_PX, (ROWS + ROWS_ABOVE) * CELL_PX);
  context.lineWidth = CELL_PX / 10;
  for (const { row, col, kind } of [...readBlocks(blocks, 'Locked'), ...readBlocks(blocks, 'Falling')]) {
    context.beginPath();
    context.roundRect((col + 0.1) * CELL_PX, (row + ROWS_ABOVE + 0.1) * CELL_PX, CELL_PX * 0.8, CELL_PX * 0.8, 6);
    context.strokeStyle = colors[kind];
    context.fillStyle = `${colors[kind]}70`;
    context.fill();
    context.stroke();
  }
}

/** A real game in a small well. It follows each change of the settings, and falls only while it is being tried. */
function startTrial(
  app: App,
  rules: RulesName,
  canvas: HTMLCanvasElement,
  isOn: () => boolean,
  end: () => void,
): Trial {
  const { settings } = app;
  const world = startWorld({ rules, mode: 'zen', queue: 'T' });
  const live = createLiveGame(world);
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const controls = createControls((command, isDown, timeMs) => {
    if (isAction(command)) live.key(command, isDown, timeMs);
    else if (command === 'pause' && isDown) end();
  });
  const takes = (command: Command | undefined): boolean => isOn() && command !== undefined;
  const bindings = (): ReturnType<typeof bindingsOf> => bindingsOf(rules, settings.value.bindings);
  const pad = createPadControls(controls, bindings, takes);
  let isStale = true;

  function tune(): void {
    const { handling, initialActions } = settings.value;
    applyEntry(world, {
      type: 'tune',
      time: world.state.timeMs,
      tuning: { handling, initialActions, gravity: isOn() },
    });
  }

  tune();
  live.run(performance.now(), []);
  const stop = stopAll(
    startKeyboard(controls, { bindings, takes }),
    app.gamepads.listen(pad.handle),
    app.onInterruption(() => controls.upAll(performance.now())),
    onChange(settings, tune),
    listen(world, () => {
      isStale = true;
    }),
    // Firefox clicks a focused button when Space comes up, whatever became of its press.
    listenTo(window, { keyup: (event) => isOn() && event.code === 'Space' && event.preventDefault() }),
    app.frames.add((nowMs) => {
      if (world.state.tuning.gravity !== isOn()) tune();
      pad.update(nowMs);
      live.frame(nowMs);
      if (isStale) paint(context, world, PALETTES[settings.value.palette].colors);
      isStale = false;
    }),
  );
  return { world, controls, stop };
}

export function TryOut({ app, table }: SectionProps): JSX.Element {
  const text = settingsText.value.tryOut;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [trial, setTrial] = useState<Trial | null>(null);
  const [isOn, setOn] = useState(false);
  const latest = useRef(isOn);
  latest.current = isOn;

  useLayoutEffect(() => {
    const end = (): void => setOn(false);
    const started = startTrial(app, table.rules(), canvas.current as HTMLCanvasElement, () => latest.current, end);
    setTrial(started);
    return started.stop;
  }, [app, table]);

  return (
    <div class="try-out">
      <button
        type="button"
        aria-pressed={isOn}
        data-plays={isOn || undefined}
        onClick={({ currentTarget }) => {
          currentTarget.focus();
          setOn(!isOn);
        }}
        onBlur={() => setOn(false)}
      >
        <canvas ref={canvas} width={COLS * CELL_PX} height={(ROWS + ROWS_ABOVE) * CELL_PX} />
        {isOn ? text.stop : text.start}
      </button>
      {trial && <TouchButtons controls={trial.controls} actions={trial.world.rules.actions} />}
    </div>
  );
}
