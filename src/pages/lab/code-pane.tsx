import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isBlocking } from '../../shader/problems.ts';
import { labText } from '../../text/lab.ts';
import { shadersText } from '../../text/shaders.ts';
import { textOfProblem } from '../../ui/shader-problem-text.ts';
import { type CodeEditor, startCodeEditor } from './editor/editor.ts';
import type { LayerEditor } from './layer-editor.ts';
import { Widgets } from './widgets.tsx';

function ProblemList({ editor, goToLine }: { editor: LayerEditor; goToLine(line: number): void }): JSX.Element {
  const text = labText.value;
  const { problems, drawing, source } = editor.shader.state.value;
  const blocking = problems.find(isBlocking);
  const summary =
    source === null ? text.compiling : !blocking ? text.compiled : drawing ? text.lastGood : text.fallenBack;
  return (
    <div class="problems" data-severity={blocking?.severity} aria-busy={editor.text.value !== source}>
      {problems.length > 0 && (
        <ul aria-label={text.problems}>
          {problems.map((problem) => (
            <li key={JSON.stringify(problem)} class={problem.severity}>
              <button type="button" onClick={() => goToLine(problem.line ?? 1)}>
                {problem.line && <b>{`${text.line} ${problem.line} `}</b>}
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
export function CodePane({ editor, isShown }: { editor: LayerEditor; isShown: boolean }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const code = useRef<CodeEditor | null>(null);
  useLayoutEffect(() => {
    code.current = startCodeEditor(host.current as HTMLElement, editor);
    return code.current.stop;
  }, [editor]);
  return (
    <div class="code-pane" hidden={!isShown}>
      <div class="editor" ref={host} />
      {isShown && <ProblemList editor={editor} goToLine={(line) => code.current?.goToLine(line)} />}
      {isShown && <Widgets editor={editor} />}
    </div>
  );
}
