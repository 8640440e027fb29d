import { effect, type Signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Role, readBlocks } from '../../../engine/components/blocks.ts';
import { COLS, ROWS } from '../../../engine/pieces.ts';
import { RULE_SETS, type RulesName } from '../../../engine/rules/rule-sets.ts';
import { startWorld } from '../../../engine/start.ts';
import { listen, type World } from '../../../engine/world.ts';
import { commandsOf } from '../../../input/bindings.ts';
import { listenTo, stopAll } from '../../../input/listen.ts';
import { PALETTES } from '../../../render/palette.ts';
import { startDevices } from '../../../session/devices.ts';
import { createPerson, type Person } from '../../../session/seat-person.ts';
import { createSession } from '../../../session/session.ts';
import { tune } from '../../../session/tune.ts';
import { settingsText } from '../../../text/settings.ts';
import { TouchButtons } from '../../../ui/touch-buttons.tsx';
import type { App } from '../../app.ts';
import type { SectionProps } from './section-props.ts';

const CELL_PX = 40;
const ROWS_ABOVE = 1;

function paint(context: CanvasRenderingContext2D, { blocks }: World, colors: readonly string[]): void {
  context.clearRect(0, 0, COLS * CELL_PX, (ROWS + ROWS_ABOVE) * CELL_PX);
  context.lineWidth = CELL_PX / 10;
  for (const { row, col, kind } of [...readBlocks(blocks, Role.Locked), ...readBlocks(blocks, Role.Falling)]) {
    context.beginPath();
    context.roundRect((col + 0.1) * CELL_PX, (row + ROWS_ABOVE + 0.1) * CELL_PX, CELL_PX * 0.8, CELL_PX * 0.8, 6);
    context.strokeStyle = colors[kind];
    context.fillStyle = `${colors[kind]}70`;
    context.fill();
    context.stroke();
  }
}

/** A real game in a small well. It follows each change of the settings, and falls only while it is being tried. */
function startTryOut(
  app: App,
  rules: RulesName,
  person: Person,
  canvas: HTMLCanvasElement,
  isOn: Signal<boolean>,
): () => void {
  const { settings } = app;
  const world = startWorld({ rules, mode: 'zen', queue: 'T' });
  const session = createSession([person.seatAt(world)]);
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  let isStale = true;

  session.run(performance.now());
  return stopAll(
    effect(() => {
      const { handling, initialActions } = settings.value;
      tune(world, { handling, initialActions, gravity: isOn.value });
    }),
    startDevices(app, person, { rules: () => rules, taken: () => (isOn.value ? commandsOf(rules) : []) }),
    app.onInterruption(() => person.controls.upAll(performance.now())),
    listen(world, () => {
      isStale = true;
    }),
    // Firefox clicks a focused button when Space comes up, whatever became of its press.
    listenTo(window, { keyup: (event) => isOn.value && event.code === 'Space' && event.preventDefault() }),
    app.frames.add((nowMs) => {
      session.frame(nowMs);
      if (isStale) paint(context, world, PALETTES[settings.value.palette].colors);
      isStale = false;
    }),
  );
}

export function TryOut({ app, play }: SectionProps): JSX.Element {
  const text = settingsText.value.tryOut;
  const canvas = useRef<HTMLCanvasElement>(null);
  const isOn = useSignal(false);
  const rules = play.rules();
  const person = useMemo(() => createPerson((command) => (isOn.value &&= command !== 'pause')), [isOn]);
  useLayoutEffect(() => startTryOut(app, rules, person, canvas.current as HTMLCanvasElement, isOn), [app, rules]);

  return (
    <div class="try-out stack">
      <button
        class="stack"
        type="button"
        aria-pressed={isOn.value}
        data-plays={isOn.value || undefined}
        onClick={({ currentTarget }) => {
          currentTarget.focus();
          isOn.value = !isOn.value;
        }}
        onBlur={() => (isOn.value = false)}
      >
        <canvas ref={canvas} width={COLS * CELL_PX} height={(ROWS + ROWS_ABOVE) * CELL_PX} />
        {isOn.value ? text.stop : text.start}
      </button>
      <TouchButtons controls={person.controls} actions={RULE_SETS[rules].actions} />
    </div>
  );
}
