import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isBlocking } from '../../../shader/problems.ts';
import { SECTION_NAMES, type SectionName } from '../../../shader/sections.ts';
import { labText } from '../../../text/lab.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { ICONS, IconButton } from '../../../ui/icon.tsx';
import { notify } from '../../../ui/notices.tsx';
import { LAB_ICONS } from '../lab-icons.ts';
import type { LayerEditor } from '../layer-editor.ts';
import { nameOfTab } from './names.ts';
import { isRetroArchTab, type TabName } from './pass-tabs.ts';
import './passes.css';

function starterOf(name: SectionName): string {
  if (name === 'common') return 'const float TAU = 6.2831853;\n';
  if (name === 'cube_a') {
    return 'void mainCubemap(out vec4 fragColor, in vec2 fragCoord, in vec3 rayOri, in vec3 rayDir) {\n  fragColor = vec4(0.5 + 0.5 * rayDir, 1.0);\n}\n';
  }
  return 'void mainImage(out vec4 fragColor, in vec2 fragCoord) {\n  vec2 uv = fragCoord / iResolution.xy;\n  fragColor = vec4(uv, 0.5, 1.0);\n}\n';
}

/** The header's lines, without the marks that make them comments. */
function creditsIn(header: string): string {
  const lines = header.split('\n').map((line) => line.replace(/^\s*(\/\/+|\/?\*+\/?)|\*\/\s*$/g, '').trim());
  return lines.filter(Boolean).join(' · ');
}

const removals: (() => void)[] = [];

/** Their Undo needs the editor, so they go when the lab is left. */
export function dismissRemovals(): void {
  for (const dismiss of removals.splice(0)) dismiss();
}

function removePass({ passes, draft, text, layer, open }: LayerEditor): void {
  const { name, code } = passes.active.value;
  const before = { ...draft.value, source: text.value };
  const textCount = passes.textCount.value;
  passes.remove(name);
  passes.activeName.value = 'image';

  function restore(): void {
    dismiss();
    const isTaken = passes.tabs.value.some((tab) => tab.name === name);
    // With no place to go back to, it comes back in a draft of its own.
    if (isTaken || textCount !== passes.textCount.value) open(before, before.name);
    else passes.write(name, code);
    passes.activeName.value = name;
  }

  const dismiss = notify({
    id: `removed ${layer} ${name} ${code}`,
    calm: true,
    text: () => labText.value.passRemoved(nameOfTab(name)),
    action: { label: () => labText.value.undo, run: restore },
  });
  removals.push(dismiss);
}

function AddPass({ editor, missing }: { editor: LayerEditor; missing: SectionName[] }): JSX.Element {
  const text = labText.value;
  const [isOpen, setIsOpen] = useState(false);

  function add(name: SectionName): void {
    editor.passes.write(name, starterOf(name));
    editor.passes.activeName.value = name;
    setIsOpen(false);
  }

  return (
    <>
      <IconButton
        label={text.addPass}
        path={LAB_ICONS.add}
        disabled={missing.length === 0}
        onClick={() => setIsOpen(true)}
      />
      {isOpen && (
        <Dialog title={text.addPass} onClose={() => setIsOpen(false)}>
          <p class="dim">{text.passesHint}</p>
          <div class="pass-list">
            {missing.map((name) => (
              <button key={name} type="button" class="button" onClick={({ detail }) => detail < 2 && add(name)}>
                {nameOfTab(name)}
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

/** A tab for each pass, and under them the header, which opens as one too. */
export function PassBar({ editor }: { editor: LayerEditor }): JSX.Element {
  const text = labText.value;
  const { tabs, active, activeName, locate } = editor.passes;
  // These are strings, so that a key which changes none of them renders nothing.
  const names = useComputed(() => tabs.value.map(({ name }) => name).join()).value.split(',');
  const shown = useComputed(() => active.value.name).value;
  const header = useComputed(() => tabs.value.find(({ name }) => name === 'header')?.code).value;
  const faulty = useComputed(() => {
    const { problems } = editor.shader.state.value;
    return problems.flatMap((one) => (isBlocking(one) && one.line ? locate(one.line).name : [])).join();
  }).value.split(',');

  const files = names.filter(isRetroArchTab);
  const listed: TabName[] = files.length > 0 ? files : SECTION_NAMES.filter((name) => names.includes(name));
  const tabProps = (name: typeof shown) => ({
    'aria-pressed': name === shown,
    'data-faulty': faulty.includes(name) || undefined,
    onClick: () => (activeName.value = name),
  });
  return (
    <>
      <fieldset class="pass-bar" aria-label={text.passes}>
        {listed.map((name) => (
          <button key={name} type="button" class="pass-tab" {...tabProps(name)}>
            {nameOfTab(name)}
            {faulty.includes(name) && <span class="visually-hidden">{`, ${text.hasProblems}`}</span>}
          </button>
        ))}
        {files.length === 0 && (
          <AddPass editor={editor} missing={SECTION_NAMES.filter((name) => !names.includes(name))} />
        )}
        {files.length === 0 && shown !== 'image' && shown !== 'header' && names.length > 1 && (
          <IconButton label={text.removePass(nameOfTab(shown))} path={ICONS.close} onClick={() => removePass(editor)} />
        )}
      </fieldset>
      {header !== undefined && (
        <button type="button" class="credits" title={text.header} {...tabProps('header')}>
          <span>{creditsIn(header) || text.header}</span>
        </button>
      )}
    </>
  );
}
