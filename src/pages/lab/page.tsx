import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { listenTo, stopAll } from '../../input/listen.ts';
import { LAYERS } from '../../shader/layers.ts';
import { holdPictures } from '../../storage/looks/pictures.ts';
import { savedDrafts, savedLooks } from '../../storage/looks/stores.ts';
import { labText } from '../../text/lab.ts';
import { looksText } from '../../text/looks.ts';
import { shellText } from '../../text/shell.ts';
import { Choice } from '../../ui/choice.tsx';
import { PageBar } from '../../ui/page-bar.tsx';
import { usePersistentStorage } from '../../ui/storage-notice.ts';
import type { App, PageProps } from '../app.ts';
import { Actions } from './actions.tsx';
import { CodePane } from './code-pane.tsx';
import { CostPanel } from './cost-panel.tsx';
import { acceptShaders, dismissImport } from './import-files.ts';
import { ImportPicker } from './import-picker.tsx';
import { type Lab, startLab } from './lab.ts';
import { LINK_ROUTE } from './look-link.ts';
import { Overlays } from './overlays.tsx';
import { dismissRemovals } from './passes/pass-bar.tsx';
import { Reference } from './reference.tsx';
import { SharedLook } from './shared-look.tsx';
import { SourcePicker } from './source-picker.tsx';
import { TimeBar } from './time-bar.tsx';
import { ViewTools } from './view-tools.tsx';
import './lab.css';

/** Ctrl+Enter is Run anyway, wherever the focus is. Alt+Enter, Shadertoy's key to compile, is ignored. */
function runByKey(lab: Lab): () => void {
  function keydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey || event.altKey)) return;
    if ((event.target as Element).closest('dialog, a')) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.altKey) lab.editors[lab.layer.value].runAnyway();
  }
  return listenTo(window, { keydown }, { capture: true });
}

function EditorPanel({ app, lab }: { app: App; lab: Lab }): JSX.Element {
  const text = labText.value;
  const layer = lab.layer.value;
  return (
    <section class="editor-panel" aria-label={text.code}>
      <div class="tools inline">
        <Choice
          isLabelHidden
          label={text.layer}
          names={looksText.value.layers}
          value={layer}
          onChange={(next) => (lab.layer.value = next)}
        />
        <SourcePicker editor={lab.editors[layer]} />
        <Reference layer={layer} />
      </div>
      {LAYERS.map((one) => (
        <CodePane key={one} lab={lab} editor={lab.editors[one]} isShown={one === layer} />
      ))}
      <Actions lab={lab} app={app} />
    </section>
  );
}

function SceneChoice({ name }: { name: Lab['sceneName'] }): JSX.Element {
  const { scene, scenes } = labText.value;
  return (
    <Choice isLabelHidden label={scene} names={scenes} value={name.value} onChange={(next) => (name.value = next)} />
  );
}

export function LabPage({ app, rest }: PageProps): JSX.Element {
  const text = labText.value;
  const host = useRef<HTMLElement>(null);
  const [lab, setLab] = useState<Lab | null>(null);
  useLayoutEffect(() => {
    holdPictures();
    const started = startLab(app, host.current as HTMLElement);
    setLab(started);
    return stopAll(acceptShaders(started), runByKey(started), dismissImport, dismissRemovals, started.stop);
  }, [app]);
  // The stage can take the focus only when there is a game to play on it.
  const isPlayable = lab?.sceneName.value === 'you';
  useLayoutEffect(() => {
    if (isPlayable) host.current?.focus();
  }, [isPlayable]);
  const hasWork = useComputed(() => savedDrafts().value.drafts.length + savedLooks().value.looks.length > 0);
  usePersistentStorage(hasWork.value && !isPlayable);

  return (
    <div class="page">
      <PageBar current="lab" settings={app.settings} />
      <main class="lab">
        <h1 class="visually-hidden">{shellText.value.pages.lab}</h1>
        {lab && <EditorPanel app={app} lab={lab} />}
        <div class="scenes">{lab && <SceneChoice name={lab.sceneName} />}</div>
        <section class="stage" ref={host} aria-label={text.picture} tabIndex={isPlayable ? 0 : undefined}>
          {lab && <Overlays lab={lab} frames={app.frames} />}
        </section>
        <div class="picture-tools">
          {lab && <TimeBar clock={lab.clock} frames={app.frames} />}
          {lab && <CostPanel lab={lab} />}
          {lab && <ViewTools lab={lab} />}
        </div>
        {lab && <ImportPicker lab={lab} />}
        {lab && rest.startsWith(LINK_ROUTE) && <SharedLook key={rest} lab={lab} link={rest.slice(LINK_ROUTE.length)} />}
      </main>
    </div>
  );
}
