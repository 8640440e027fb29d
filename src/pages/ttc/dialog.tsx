import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Saved } from '../../storage/saved.ts';
import type { Settings } from '../../storage/settings.ts';
import { shellText } from '../../text/shell.ts';
import { ttcText } from '../../text/ttc.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { useKeyName } from '../../ui/key-names.ts';
import { notify } from '../../ui/notices.tsx';
import { Toggle } from '../../ui/setting-fields.tsx';
import { applyTtc, type LeftOut } from './apply-ttc.ts';
import { listChanges, type Shown } from './changes.ts';
import type { Ttc } from './read-ttc.ts';
import './dialog.css';

/** The file does not hold these, but they are what its owner plays. */
const THEIR_RULES = { rules: 'modern', kicks: 'srs+' } as const;

function Value({ shown }: { shown: Shown }): JSX.Element {
  if (typeof shown === 'string') return <>{shown}</>;
  return (
    <span class="row">{shown.length > 0 ? shown.map((key) => <kbd key={key}>{key}</kbd>) : ttcText.value.noKey}</span>
  );
}

/** A pad scrolls only by moving the focus, and the answers are always in view. */
function showEnd({ target }: FocusEvent): void {
  (target as Element).closest('dialog:has(:focus-visible)')?.scrollTo({ top: 1e6 });
}

interface TtcDialogProps {
  settings: Saved<Settings>;
  fileName: string;
  ttc: Ttc;
  onClose(): void;
}

/** Shows what a config would change. Nothing is stored until it is accepted. */
export function TtcDialog({ settings, fileName, ttc, onClose }: TtcDialogProps): JSX.Element {
  const text = ttcText.value;
  const keyName = useKeyName();
  const [takesRules, setTakesRules] = useState(true);
  const before = settings.value;
  const imported = (saved: Settings): Settings => ({
    ...applyTtc(saved, ttc).settings,
    ...(takesRules && THEIR_RULES),
  });
  const changes = listChanges(before, imported(before), (control) => keyName(control, true));
  const warnings = applyTtc(before, ttc).leftOut.map(explain);
  const hasTheirRules = before.rules === THEIR_RULES.rules && before.kicks === THEIR_RULES.kicks;

  function explain(one: LeftOut): string {
    if (one.kind === 'initialModes') return text.leftOut.initialModes;
    const command = shellText.value.commands[one.command];
    if (one.kind === 'noKey') return text.leftOut.noKey(command);
    return text.leftOut[one.kind](one.kind === 'sharedKey' ? keyName(one.key, true) : one.key, command);
  }

  function accept(): void {
    settings.update(imported);
    onClose();
    notify({ text: () => ttcText.value.imported, brief: true });
  }

  return (
    <Dialog title={text.title} onClose={onClose}>
      <div class="ttc stack">
        {warnings.length > 0 && <h3 class="caption">{text.leftOut.title}</h3>}
        {warnings.length > 0 && (
          <ul class="note">
            {warnings.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        )}
        {!hasTheirRules && <Toggle text={text.takeRules} isOn={takesRules} onChange={setTakesRules} />}
        <p class="note">{(changes.length > 0 ? text.about : text.unchanged)(fileName)}</p>
        {changes.length > 0 && (
          <table>
            <thead class="caption">
              <tr>
                {text.columns.map((column) => (
                  <th key={column} scope="col">
                    {column}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {changes.map(({ label, before, after }) => (
                <tr key={label}>
                  <th scope="row">{label}</th>
                  <td>
                    <Value shown={before} />
                  </td>
                  <td>
                    <Value shown={after} />
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
        <p class="note">{text.leftOut.rest}</p>
        <div class="row answers" onFocusIn={showEnd}>
          <button type="button" class="button" onClick={onClose}>
            {text.cancel}
          </button>
          <button type="button" class="button primary" disabled={changes.length === 0} onClick={accept}>
            {text.accept}
          </button>
        </div>
      </div>
    </Dialog>
  );
}
