import { acceptCompletion, autocompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint';
import { highlightSelectionMatches, search, searchKeymap } from '@codemirror/search';
import { Compartment, EditorState, type Extension, type Text } from '@codemirror/state';
import { drawSelection, EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { onChange, stopAll } from '../../../input/listen.ts';
import { MAX_SOURCE_CHARS } from '../../../shader/plain-glsl.ts';
import type { Problem } from '../../../shader/problems.ts';
import { presetFiles, textOf } from '../../../storage/looks/presets.ts';
import { labText } from '../../../text/lab.ts';
import { language } from '../../../text/language.ts';
import { notify } from '../../../ui/notices.tsx';
import { textOfProblem } from '../../../ui/shader-problem-text.ts';
import type { Workshop } from '../layer-editor.ts';
import { glsl } from './glsl.ts';
import './editor.css';

export interface Editor {
  goToLine(line: number): void;
  stop(): void;
}

/** It underlines the word that the compiler quotes, or else the whole line. */
function rangeOf(doc: Text, { line, kind, detail }: Problem): { from: number; to: number } {
  const { from, to, text } = doc.line(Math.min(line ?? 1, doc.lines));
  const word = kind === 'compiler' ? /^'(\w+)'/.exec(detail)?.[1] : /^[A-Za-z_]\w*$/.exec(detail)?.[0];
  const at = word ? text.search(new RegExp(`\\b${word}\\b`)) : -1;
  if (word && at >= 0) return { from: from + at, to: from + at + word.length };
  return { from: from + Math.max(text.search(/\S/), 0), to };
}

function spoken(): Extension {
  return [
    EditorView.contentAttributes.of({ 'aria-label': labText.value.editor, tabindex: '0' }),
    EditorState.phrases.of(labText.value.editorPhrases),
  ];
}

const refuseHugePastes = EditorState.changeFilter.of(({ newDoc, startState }) => {
  const fits = newDoc.length <= Math.max(MAX_SOURCE_CHARS, startState.doc.length);
  if (!fits) notify({ text: () => labText.value.refusals.tooLarge });
  return fits;
});

/** An editor for one workshop. Each shader that is opened starts a history of its own. */
export function startEditor(parent: HTMLElement, workshop: Workshop): Editor {
  const { layer, sheet, shader } = workshop;
  const speech = new Compartment();
  const save = (): boolean => {
    workshop.save();
    return true;
  };
  const stateOf = (doc: string): EditorState =>
    EditorState.create({
      doc,
      extensions: [
        keymap.of([
          { key: 'Mod-s', run: save },
          { key: 'Tab', run: acceptCompletion },
        ]),
        keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap, ...historyKeymap, indentWithTab]),
        [lintGutter(), lineNumbers(), history(), drawSelection(), highlightActiveLine(), highlightSelectionMatches()],
        [indentOnInput(), bracketMatching(), closeBrackets(), autocompletion({ icons: false }), search({ top: true })],
        [glsl(layer), speech.of(spoken()), refuseHugePastes, EditorView.darkTheme.of(true), EditorView.lineWrapping],
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (!docChanged) return;
          shown.text = state.doc.toString();
          workshop.edit(shown.text);
        }),
      ],
    });

  const shown = { text: textOf(layer, sheet.value), opening: sheet.value.opening };
  const view = new EditorView({ parent, state: stateOf(shown.text) });

  function follow(): void {
    const now = { text: textOf(layer, sheet.value), opening: sheet.value.opening };
    if (now.text === shown.text && now.opening === shown.opening) return;
    Object.assign(shown, now);
    view.setState(stateOf(now.text));
    view.scrollDOM.scrollTop = 0;
  }

  function mark(): void {
    const { source, problems } = shader.state.value;
    // Problems of an older text would land on the wrong lines. Those on show have moved with the typing.
    if (source !== shown.text) return;
    const diagnostics = problems
      .filter(({ line }) => line !== null)
      .map(
        (problem): Diagnostic => ({
          ...rangeOf(view.state.doc, problem),
          severity: problem.severity === 'error' ? 'error' : 'warning',
          message: textOfProblem(layer, problem),
        }),
      );
    view.dispatch(setDiagnostics(view.state, diagnostics));
  }

  mark();
  return {
    goToLine(line) {
      const { from } = view.state.doc.line(Math.min(line, view.state.doc.lines));
      view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: 'center' }) });
      view.focus();
    },
    stop: stopAll(
      onChange(sheet, follow),
      onChange(presetFiles, follow),
      onChange(shader.state, mark),
      onChange(language, () => {
        view.dispatch({ effects: speech.reconfigure(spoken()) });
        mark();
      }),
      () => view.destroy(),
    ),
  };
}
