import type { ComponentChildren, JSX } from 'preact';
import type { Tool } from '../../../input/bindings.ts';
import { isInPlay } from '../../../session/steps.ts';
import { practiceText } from '../../../text/practice.ts';
import { ICONS, Icon } from '../../../ui/icon.tsx';
import { useDevice } from '../../../ui/keys-card.tsx';
import { Shortcut } from '../well-panel.tsx';
import type { PracticeProps } from './practice.ts';

const TOOL_ICONS: Record<Tool | 'restart', string> = {
  undo: 'M9 5l-5 5 5 5M4 10h10.5a5 5 0 0 1 0 10H11',
  redo: 'M15 5l5 5-5 5M20 10H9.5a5 5 0 0 0 0 10H13',
  askHint: 'M9.5 17v-2.5a6 6 0 1 1 5 0V17zM10 21h4',
  toggleGravity: 'M7 11h10v10H7zM8 5v3M12 2v6M16 5v3',
  restart: ICONS.previous,
  freshBag: 'M3 7h4l10 10h4M3 17h4L17 7h4M18 4l3 3-3 3M18 14l3 3-3 3',
};

type ToolBarProps = PracticeProps & { tools: readonly (keyof typeof TOOL_ICONS)[]; children?: ComponentChildren };

/** A button for each tool, and one to play or pause. */
export function ToolBar({ app, play, practice, tools, children }: ToolBarProps): JSX.Element {
  const { screens } = play;
  const text = practiceText.value;
  const names = { ...text.tools, restart: text.retry };
  const { canRedo, hasGravity } = practice.state.value;
  const device = useDevice(app);
  const isRunning = isInPlay(screens.current.value.step);

  /** For a button that starts play. Enter, in the middle of it, would press it again. */
  const blurring = (run: (wallMs: number) => void) => (event: MouseEvent) => {
    (event.currentTarget as HTMLElement).blur();
    run(event.timeStamp);
  };

  function onClickOf(tool: ToolBarProps['tools'][number]): (event: MouseEvent) => void {
    if (tool === 'restart') return blurring(screens.start);
    return tool === 'freshBag' ? blurring(practice.freshBag) : practice[tool];
  }

  return (
    <div class="tools">
      {tools.map((tool) => (
        <button
          key={tool}
          type="button"
          class={tool === 'toggleGravity' ? 'button editing' : 'button'}
          title={names[tool]}
          aria-disabled={tool === 'redo' && !canRedo}
          aria-pressed={tool === 'toggleGravity' ? hasGravity : undefined}
          onClick={onClickOf(tool)}
        >
          <Icon path={TOOL_ICONS[tool]} />
          <span>{names[tool]}</span>
          <Shortcut app={app} play={play} device={device} command={tool} />
        </button>
      ))}
      {children}
      <button
        type="button"
        class="button primary wide"
        onClick={isRunning ? ({ timeStamp }) => screens.pause(timeStamp) : blurring(screens.proceed)}
      >
        <Icon path={isRunning ? ICONS.pause : ICONS.play} />
        <span>{!isRunning ? text.play : tools.includes('redo') ? text.pause : text.pauseDrill}</span>
        <Shortcut app={app} play={play} device={device} command="pause" />
      </button>
    </div>
  );
}

export function LeaveButton({ label, leave }: { label: string; leave(): void }): JSX.Element {
  return (
    <button type="button" class="button leave" title={label} onClick={leave}>
      <Icon path={ICONS.close} />
      <span>{label}</span>
    </button>
  );
}
