import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import {
  bindingsOf,
  type Command,
  commandsFor,
  commandsOf,
  LETTER_PREFIX,
  PAD_PREFIX,
} from '../../../input/bindings.ts';
import { listenTo, stopAll } from '../../../input/listen.ts';
import { settingsText } from '../../../text/settings.ts';
import { shellText } from '../../../text/shell.ts';
import { Choice } from '../../../ui/choice.tsx';
import { ICONS, Icon } from '../../../ui/icon.tsx';
import type { App } from '../../app.ts';
import { useKeyName } from '../key-names.ts';
import { type SectionProps, Switch, useSettings } from './fields.tsx';

const PAD_ICON = 'M7 7h10a5 5 0 0 1 0 10l-2.5-2h-5L7 17A5 5 0 0 1 7 7zM7.5 10v4M5.5 12h4M16.5 12h.01';
const ADD_ICON = 'M12 6v12M6 12h12';

/** P and R are bound by their letter, wherever the layout puts them. Tab cannot be bound, as it moves the focus. */
function controlOf({ code, key }: KeyboardEvent, isLetterBound: (control: string) => boolean): string | null {
  const byLetter = LETTER_PREFIX + key.toUpperCase();
  if (code === 'Tab' || code === '') return null;
  return isLetterBound(byLetter) ? byLetter : code;
}

/** Passes the next key or pad button to `onControl`, before any other listener. Null means that none came. */
function capture(
  app: App,
  isLetterBound: (control: string) => boolean,
  onControl: (control: string | null) => void,
): () => void {
  function keydown(event: KeyboardEvent): void {
    const control = controlOf(event, isLetterBound);
    if (control) event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) onControl(control);
  }
  return stopAll(
    listenTo(window, { keydown }, { capture: true }),
    app.gamepads.listen((event) => {
      if (event.type !== 'button' || !event.isDown) return false;
      onControl(PAD_PREFIX + event.button);
      return true;
    }),
  );
}

export function ControlsSection({ app, play }: SectionProps): JSX.Element {
  const text = settingsText.value.controls;
  const names = shellText.value;
  const keyName = useKeyName();
  const [settings] = useSettings(app);
  const [rules, setRules] = useState(play.rules);
  const [waiting, setWaiting] = useState<Command | null>(null);
  const bindings = bindingsOf(rules, settings.bindings);
  const isPad = (control: string): boolean => control.startsWith(PAD_PREFIX);
  const nameOf = (control: string): string => keyName(control, true) + (isPad(control) ? ` (${text.pad})` : '');
  const conflicts = [...new Set(Object.values(bindings).flat())].filter(
    (control) => commandsFor(bindings, control).length > 1,
  );

  function store(rebound: (before: Record<string, string[]>) => Record<string, string[]>): void {
    app.settings.update((saved) => ({
      ...saved,
      bindings: { ...saved.bindings, [rules]: rebound(saved.bindings[rules] ?? {}) },
    }));
  }

  function bind(command: Command, controls: readonly string[]): void {
    store((before) => ({ ...before, [command]: [...new Set(controls)] }));
  }

  function remove(command: Command, control: string, button: HTMLElement): void {
    // The button is about to be removed, which would lose the focus.
    (button.nextElementSibling as HTMLElement).focus();
    bind(command, bindings[command]?.filter((other) => other !== control) ?? []);
  }

  useLayoutEffect(() => {
    if (!waiting) return;
    return capture(
      app,
      (control) => commandsFor(bindings, control).length > 0,
      (control) => {
        if (control) bind(waiting, [...(bindings[waiting] ?? []), control]);
        setWaiting(null);
      },
    );
  }, [waiting, rules]);

  return (
    <div class="fields stack">
      <Choice label={text.rules} names={names.rules} value={rules} onChange={setRules} />
      <dl class="bindings">
        {commandsOf(rules).map((command) => (
          <div key={command} class="spread">
            <dt>{names.commands[command]}</dt>
            <dd class="row">
              {bindings[command]?.map((control) => (
                <button
                  key={control}
                  type="button"
                  class={conflicts.includes(control) ? 'button binding conflict' : 'button binding'}
                  aria-label={text.remove(nameOf(control), names.commands[command])}
                  onClick={({ currentTarget }) => remove(command, control, currentTarget)}
                >
                  {isPad(control) && <Icon path={PAD_ICON} />}
                  {keyName(control, true)}
                  <Icon path={ICONS.close} />
                </button>
              ))}
              <button
                key="add"
                type="button"
                class="button binding add"
                aria-label={waiting === command ? undefined : text.add(names.commands[command])}
                aria-pressed={waiting === command}
                onClick={() => setWaiting(waiting === command ? null : command)}
                // Firefox clicks a focused button when Space comes up, even a Space that was just bound.
                onKeyUp={(event) =>
                  event.code === 'Space' && !event.currentTarget.matches(':active') && event.preventDefault()
                }
                onBlur={() => setWaiting((now) => (now === command ? null : now))}
              >
                {waiting === command ? text.waiting : <Icon path={ADD_ICON} />}
              </button>
            </dd>
          </div>
        ))}
      </dl>
      <div class="conflicts caution" role="status">
        {conflicts.map((control) => (
          <p key={control}>
            {text.conflict(
              nameOf(control),
              commandsFor(bindings, control).map((command) => names.commands[command]),
            )}
          </p>
        ))}
      </div>
      <Switch app={app} name="touchButtons" text={text.touchButtons} />
      <button type="button" class="button" onClick={() => store(() => ({}))}>
        {text.reset}
      </button>
    </div>
  );
}
