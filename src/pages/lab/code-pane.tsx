import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isBlocking } from '../../shader/problems.ts';
import { labText } from '../../text/lab.ts';
import { shadersText } from '../../text/shaders.ts';
import { textOfProblem } from '../../ui/shader-problem-text.ts';
import { type CodeEditor, startCodeEditor } from './editor/editor.ts';
import type { Lab } from './lab.ts';
import type { LayerEditor } from './layer-editor.ts';
import { Channels } from './passes/channels.tsx';
import { nameOfTab } from './passes/names.ts';
import { PassBar } from './passes/pass-bar.tsx';
import { Widgets } from './widgets.tsx';

/** With several tabs, the pass and the line in it. */
function placeOf({ passes }: LayerEditor, lineOfText: number): string {
  const { name, line } = passes.locate(lineOfText);
  const place = `${labText.value.line} ${line} `;
  return passes.tabs.value.length > 1 ? `${nameOfTab(name)} · ${place}` : place;
}

function ProblemList({ editor, goToLine }: { editor: LayerEditor; goToLine(line: number): void }): JSX.Element {
  const text = labText.value;
  const { problems, drawing } = editor.shader.state.value;
  const source = editor.compiledText();
  const blocking = problems.find(isBlocking);
  const summary =
    source === null ? text.compiling : !blocking ? text.compiled : drawing ? text.lastGood : text.fallenBack;
  return (
    <div class="problems" data-severity={blocking?.severity} aria-busy={editor.text.value !== source}>
      {problems.length > 0 && (
        <ul aria-label={text.problems}>
          {problems.map((problem) => (
            <li key={JSON.stringify(problem)} class={problem.severity}>
              <button type="button" onClick={() => goToLine(problem.line ?? editor.passes.active.value.firstLine)}>
                {problem.line && <b>{placeOf(editor, problem.line)}</b>}
                {textOfProblem(editor.layer, problem)}
              </button>
            </li>
          ))}
        </ul>
      )}
      <div class="row spread dim status">
        <p role="status">{summary}</p>
        {blocking?.severity === 'hold' && (
          <button type="button" class="button" onClick={editor.runAnyway}>
            {shadersText.value.runAnyway} <kbd>Ctrl+Enter</kbd>
          </button>
        )}
      </div>
    </div>
  );
}

/** A hidden pane keeps its editor, and so its cursor and its history. */
export function CodePane({ lab, editor, isShown }: { lab: Lab; editor: LayerEditor; isShown: boolean }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const code = useRef<CodeEditor | null>(null);
  useLayoutEffect(() => {
    code.current = startCodeEditor(host.current as HTMLElement, editor);
    return code.current.stop;
  }, [editor]);
  const hasPasses = isShown && editor.layer !== 'block';
  return (
    <div class="code-pane" hidden={!isShown}>
      {hasPasses && <PassBar editor={editor} />}
      <div class="editor" ref={host} />
      {isShown && <ProblemList editor={editor} goToLine={(line) => code.current?.goToLine(line)} />}
      {hasPasses && <Channels editor={editor} thumbnailCount={lab.thumbnailCount} />}
      {isShown && <Widgets editor={editor} />}
    </div>
  );
}
