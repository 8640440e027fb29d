import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BINDINGS_NAME, type Bindings, bindingsOf, commandsOf } from '../../../input/bindings.ts';
import { settingsText } from '../../../text/settings.ts';
import { BindingList } from '../../../ui/binding-list.tsx';
import { Choice } from '../../../ui/choice.tsx';
import { menuRules } from '../../../ui/game-text.ts';
import { Switch, useSettings } from '../../../ui/setting-fields.tsx';
import type { SectionProps } from './section-props.ts';

export function ControlsSection({ app, play }: SectionProps): JSX.Element {
  const text = settingsText.value.controls;
  const [settings] = useSettings(app);
  const [rules, setRules] = useState(() => BINDINGS_NAME[play.rules()]);
  const bindings = bindingsOf(rules, settings);
  function store(rebound: (before: Bindings) => Bindings): void {
    app.settings.update((saved) => ({
      ...saved,
      bindings: { ...saved.bindings, [rules]: rebound(saved.bindings[rules] ?? {}) as Record<string, string[]> },
    }));
  }

  return (
    <div class="fields stack">
      <Choice label={text.rules} names={menuRules()} value={rules} onChange={setRules} />
      <BindingList
        key={rules}
        gamepads={app.gamepads}
        bindings={bindings}
        commands={commandsOf(rules)}
        hasTools
        onChange={(changes) => store((before) => ({ ...before, ...changes }))}
      />
      <Switch app={app} name="rollGuard" initial text={text.rollGuard} />
      <Switch app={app} name="touchButtons" text={text.touchButtons} />
      <button type="button" class="button" onClick={() => store(() => ({}))}>
        {text.reset}
      </button>
    </div>
  );
}
