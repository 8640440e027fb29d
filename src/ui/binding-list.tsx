import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import {
  type Bindable,
  type Bindings,
  type Command,
  commandsFor,
  isPadControl,
  letterOfKey,
  PAD_PREFIX,
  TOOLS,
  withControl,
} from '../input/bindings.ts';
import type { Gamepads } from '../input/gamepads.ts';
import { listenTo, stopAll } from '../input/listen.ts';
import { practiceText } from '../text/practice.ts';
import { settingsText } from '../text/settings.ts';
import { shellText } from '../text/shell.ts';
import { ICONS, Icon } from './icon.tsx';
import { useKeyName } from './key-names.ts';

const PAD_ICON = 'M7 7h10a5 5 0 0 1 0 10l-2.5-2h-5L7 17A5 5 0 0 1 7 7zM7.5 10v4M5.5 12h4M16.5 12h.01';
const ADD_ICON = 'M12 6v12M6 12h12';

/**
 * Passes the next key or pad button to `onControl`, before any other listener, by each name that a binding may have
 * for it. Escape passes none. Tab cannot be bound, as it moves the focus, and the Escape button keeps its keys.
 */
function capture(gamepads: Gamepads, onControl: (names: string[]) => void): () => void {
  function keydown(event: KeyboardEvent): void {
    const { code, target, repeat } = event;
    if (code === 'Tab' || (code !== 'Escape' && (target as Element).matches('.binding.escape'))) return;
    event.preventDefault();
    event.stopPropagation();
    if (!repeat) onControl(code === 'Escape' || code === '' ? [] : [code, letterOfKey(event)]);
  }
  return stopAll(
    listenTo(window, { keydown }, { capture: true }),
    gamepads.listen((event) => {
      if (event.type !== 'button' || !event.isDown) return false;
      onControl([PAD_PREFIX + event.button]);
      return true;
    }),
  );
}

interface BindingListProps {
  gamepads: Gamepads;
  bindings: Bindings;
  commands: readonly Command[];
  /** Lists practice's tools too. */
  hasTools?: boolean;
  /** Is given only the commands that change. */
  onChange(changes: Bindings): void;
}

/** Each command's keys and buttons, to add and remove. */
export function BindingList({ gamepads, bindings, commands, hasTools, onChange }: BindingListProps): JSX.Element {
  const text = settingsText.value.controls;
  const labels = { ...shellText.value.commands, ...practiceText.value.tools };
  const keyName = useKeyName();
  const [waiting, setWaiting] = useState<{ command: Bindable; button: HTMLElement } | null>(null);
  /** The last control that was bound, and the commands that lost it. */
  const [moved, setMoved] = useState<{ control: string; to: Bindable; from: Bindable[] } | null>(null);
  const nameOf = (control: string): string => keyName(control, true) + (isPadControl(control) ? ` (${text.pad})` : '');
  const conflicts = [...new Set(Object.values(bindings).flat())].filter(
    (control) => commandsFor(bindings, control).length > 1,
  );

  function remove(command: Bindable, control: string, button: HTMLElement): void {
    // The button is about to be removed, which would lose the focus.
    (button.nextElementSibling as HTMLElement).focus();
    setMoved(null);
    onChange({ [command]: bindings[command]?.filter((other) => other !== control) });
  }

  function finishWaiting(names: string[]): void {
    waiting?.button.focus();
    setWaiting(null);
    if (!waiting || names.length === 0) return;
    const changes = withControl(bindings, waiting.command, names);
    const from = (Object.keys(changes) as Bindable[]).filter((other) => other !== waiting.command);
    onChange(changes);
    setMoved(from.length > 0 ? { control: names[0], to: waiting.command, from } : null);
  }

  useLayoutEffect(() => (waiting ? capture(gamepads, finishWaiting) : undefined), [waiting]);

  function row(command: Bindable): JSX.Element {
    const isWaiting = waiting?.command === command;
    return (
      <div key={command} class="spread">
        <dt>{labels[command]}</dt>
        <dd
          class="row"
          onFocusOut={({ currentTarget, relatedTarget }) =>
            currentTarget.contains(relatedTarget as Node) ||
            setWaiting((now) => (now?.command === command ? null : now))
          }
        >
          {bindings[command]?.map((control) => (
            <button
              key={control}
              type="button"
              class={conflicts.includes(control) ? 'button binding conflict' : 'button binding'}
              aria-label={text.remove(nameOf(control), labels[command])}
              onFocus={() => setWaiting(null)}
              onClick={({ currentTarget }) => remove(command, control, currentTarget)}
            >
              {isPadControl(control) && <Icon path={PAD_ICON} />}
              {keyName(control, true)}
              <Icon path={ICONS.close} />
            </button>
          ))}
          <button
            key="add"
            type="button"
            class="button binding add"
            aria-label={isWaiting ? undefined : text.add(labels[command])}
            aria-pressed={isWaiting}
            onClick={({ currentTarget: button }) => setWaiting(isWaiting ? null : { command, button })}
            // Firefox clicks a focused button when Space comes up, even a Space that was just bound.
            onKeyUp={(event) =>
              event.code === 'Space' && !event.currentTarget.matches(':active') && event.preventDefault()
            }
          >
            {isWaiting ? text.waiting : <Icon path={ADD_ICON} />}
          </button>
          {isWaiting && (
            <button
              type="button"
              class="button binding escape"
              // Safari gives a clicked button no focus, so the wait would end before the click.
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => finishWaiting(['Escape'])}
            >
              {text.useEscape}
            </button>
          )}
          {moved?.to === command && bindings[command]?.includes(moved.control) && (
            <small class="moved" role="status">
              {text.moved(
                nameOf(moved.control),
                moved.from.map((other) => labels[other]),
              )}
            </small>
          )}
        </dd>
      </div>
    );
  }

  return (
    <>
      <dl class="bindings">{commands.map(row)}</dl>
      {hasTools && <h3 class="caption">{practiceText.value.title}</h3>}
      {hasTools && <dl class="bindings">{TOOLS.map(row)}</dl>}
      <div class="conflicts caution" role="status">
        {conflicts.map((control) => (
          <p key={control}>
            {text.conflict(
              nameOf(control),
              commandsFor(bindings, control).map((command) => labels[command]),
            )}
          </p>
        ))}
      </div>
    </>
  );
}
