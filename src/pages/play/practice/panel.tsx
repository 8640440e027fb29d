import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { KIND_LETTERS } from '../../../engine/pieces.ts';
import { TOOLS, type Tool } from '../../../input/bindings.ts';
import { isInPlay } from '../../../session/steps.ts';
import { practiceText } from '../../../text/practice.ts';
import { ICONS, Icon } from '../../../ui/icon.tsx';
import { useDevice } from '../../../ui/keys-card.tsx';
import { copyLink, linkTo } from '../../../ui/share-link.ts';
import { writeLink } from '../link.ts';
import { Shortcut } from '../well-panel.tsx';
import { FumenDialog } from './fumen-dialog.tsx';
import { EMPTY, optionsAt } from './position.ts';
import type { PracticeProps } from './practice.ts';
import { QueueDialog } from './queue-dialog.tsx';
import { ignoreSecondClick } from './second-click.ts';
import { Swatch } from './swatch.tsx';

/** Servers refuse a longer address. */
const MAX_LINKED_PIECES = 4000;
const TOOL_ICONS: Record<Tool, string> = {
  undo: 'M9 5l-5 5 5 5M4 10h10.5a5 5 0 0 1 0 10H11',
  redo: 'M15 5l5 5-5 5M20 10H9.5a5 5 0 0 0 0 10H13',
  askHint: 'M9.5 17v-2.5a6 6 0 1 1 5 0V17zM10 21h4',
  toggleGravity: 'M7 11h10v10H7zM8 5v3M12 2v6M16 5v3',
};

/** The tools of practice: beside the well, or on a tall screen under it. */
export function Panel(props: PracticeProps): JSX.Element {
  const { app, play, practice, brush } = props;
  const { screens } = play;
  const text = practiceText.value;
  const { canRedo, hasGravity } = practice.state.value;
  const { palette } = app.settings.value;
  const device = useDevice(app);
  const chosen = brush.value;
  const [dialog, setDialog] = useState<'queue' | 'fumen' | null>(null);
  const isRunning = isInPlay(screens.current.value.step);

  function togglePlay({ timeStamp, currentTarget }: MouseEvent): void {
    // Or Enter, in the middle of play, would press it again.
    if (!isRunning) (currentTarget as HTMLElement).blur();
    if (isRunning) screens.pause(timeStamp);
    else screens.proceed(timeStamp);
  }

  function share(): void {
    const { rules, mode, seed, level, board, fullRows, queue, held } = optionsAt(practice.state.value.world);
    const pieces = { ...(queue && { queue: queue.slice(0, MAX_LINKED_PIECES) }), ...(held && { held }) };
    copyLink(linkTo(writeLink('', { rules, mode, seed, level, board, ...(fullRows && { fullRows }), ...pieces })));
  }

  function leave(event: MouseEvent): void {
    ignoreSecondClick(event);
    props.leave();
  }

  const pausing = (run: () => void) => (): void => {
    screens.pause(performance.now());
    run();
  };
  const button = (label: string, run: () => void): JSX.Element => (
    <button type="button" class="button" onClick={pausing(run)}>
      {label}
    </button>
  );

  return (
    <aside class={isRunning ? 'practice running' : 'practice'} aria-label={text.title}>
      <div class="about">
        <h2 class="neon">{text.title}</h2>
        <p class="dim">{text.about}</p>
      </div>
      <div class="tools">
        {TOOLS.map((tool) => (
          <button
            key={tool}
            type="button"
            class="button"
            title={text.tools[tool]}
            aria-disabled={tool === 'redo' && !canRedo}
            aria-pressed={tool === 'toggleGravity' ? hasGravity : undefined}
            onClick={practice[tool]}
          >
            <Icon path={TOOL_ICONS[tool]} />
            <span>{text.tools[tool]}</span>
            <Shortcut app={app} play={play} device={device} command={tool} />
          </button>
        ))}
        <button type="button" class="button primary" onClick={togglePlay}>
          <Icon path={isRunning ? ICONS.pause : ICONS.play} />
          <span>{isRunning ? text.pause : text.play}</span>
          <Shortcut app={app} play={play} device={device} command="pause" />
        </button>
      </div>
      <fieldset class="editing brushes">
        <legend class="caption">{text.brush}</legend>
        <div class="swatches">
          {[...KIND_LETTERS, EMPTY].map((mark) => (
            <Swatch
              key={mark}
              mark={mark}
              palette={palette}
              isChosen={mark === chosen}
              onClick={pausing(() => (brush.value = mark))}
            />
          ))}
        </div>
        <p class="dim">{text.brushHint}</p>
      </fieldset>
      <div class="editing position fill">
        {button(text.clear, () => practice.setUp({ board: [] }))}
        {button(text.queue, () => setDialog('queue'))}
        {button(text.fumen, () => setDialog('fumen'))}
        {button(text.link, share)}
        <button type="button" class="button leave" title={text.leave} onClick={leave}>
          <Icon path={ICONS.close} />
          <span>{text.leave}</span>
        </button>
      </div>
      {dialog === 'queue' && <QueueDialog {...props} onClose={() => setDialog(null)} />}
      {dialog === 'fumen' && <FumenDialog {...props} onClose={() => setDialog(null)} />}
    </aside>
  );
}
