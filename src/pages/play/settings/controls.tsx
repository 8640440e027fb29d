import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BINDINGS_NAME, type Bindings, bindingsOf, commandsOf } from '../../../input/bindings.ts';
import { KEY_PRESETS, type KeyPreset, presetFor, withKeys } from '../../../input/key-presets.ts';
import { settingsText } from '../../../text/settings.ts';
import { BindingList } from '../../../ui/binding-list.tsx';
import { Choice } from '../../../ui/choice.tsx';
import { menuRules } from '../../../ui/game-text.ts';
import { Switch, useSettings } from '../../../ui/setting-fields.tsx';
import { ImportButton } from './import-button.tsx';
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

  const presets = Object.keys(KEY_PRESETS) as KeyPreset[];
  const changesOf = (preset: KeyPreset): Bindings => withKeys(bindings, presetFor(rules, preset));

  return (
    <div class="fields stack">
      <ImportButton app={app} />
      <Choice label={text.rules} names={menuRules()} value={rules} onChange={setRules} />
      <Choice<string>
        label={text.preset}
        names={text.presets}
        value={presets.find((preset) => Object.keys(changesOf(preset)).length === 0) ?? ''}
        onChange={(preset) => store((before) => ({ ...before, ...changesOf(preset as KeyPreset) }))}
      />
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
