import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isBlocking } from '../../shader/problems.ts';
import { textOf } from '../../storage/looks/presets.ts';
import { labText } from '../../text/lab.ts';
import { shadersText } from '../../text/shaders.ts';
import { textOfProblem } from '../../ui/shader-problem-text.ts';
import { type Editor, startEditor } from './editor/editor.ts';
import type { Workshop } from './layer-editor.ts';
import { Widgets } from './widgets.tsx';

function ProblemList({ workshop, goToLine }: { workshop: Workshop; goToLine(line: number): void }): JSX.Element {
  const text = labText.value;
  const { problems, drawing, source } = workshop.shader.state.value;
  const isBehind = textOf(workshop.layer, workshop.sheet.value) !== source;
  const stopping = problems.find(isBlocking);
  const summary =
    source === null ? text.compiling : !stopping ? text.compiled : drawing ? text.lastGood : text.fallenBack;
  return (
    <div class="problems" data-severity={stopping?.severity} aria-busy={isBehind}>
      {problems.length > 0 && (
        <ul aria-label={text.problems}>
          {problems.map((problem) => (
            <li key={JSON.stringify(problem)} class={problem.severity}>
              <button type="button" onClick={() => goToLine(problem.line ?? 1)}>
                {problem.line && <b>{`${text.line} ${problem.line} `}</b>}
                {textOfProblem(workshop.layer, problem)}
              </button>
            </li>
          ))}
        </ul>
      )}
      <div class="verdict">
        <p role="status">{summary}</p>
        {stopping?.severity === 'hold' && (
          <button type="button" class="button" onClick={workshop.insist}>
            {shadersText.value.runAnyway} <kbd>Ctrl+Enter</kbd>
          </button>
        )}
      </div>
    </div>
  );
}

/** A hidden pane keeps its editor, and so its cursor and its history. */
export function CodePane({ workshop, isShown }: { workshop: Workshop; isShown: boolean }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor | null>(null);
  useLayoutEffect(() => {
    editor.current = startEditor(host.current as HTMLElement, workshop);
    return editor.current.stop;
  }, [workshop]);
  return (
    <div class="code-pane" hidden={!isShown}>
      <div class="editor" ref={host} />
      {isShown && <ProblemList workshop={workshop} goToLine={(line) => editor.current?.goToLine(line)} />}
      {isShown && <Widgets workshop={workshop} />}
    </div>
  );
}
