import { acceptCompletion, autocompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint';
import { highlightSelectionMatches, search, searchKeymap } from '@codemirror/search';
import { Compartment, EditorState, type Extension, type Text } from '@codemirror/state';
import { drawSelection, EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { batch } from '@preact/signals';
import { onChange, stopAll } from '../../../input/listen.ts';
import { MAX_SOURCE_CHARS } from '../../../shader/plain-glsl.ts';
import type { Layer } from '../../../shader/prepare.ts';
import type { Problem } from '../../../shader/problems.ts';
import { labText } from '../../../text/lab.ts';
import { language } from '../../../text/language.ts';
import { notify } from '../../../ui/notices.tsx';
import { textOfProblem } from '../../../ui/shader-problem-text.ts';
import type { LayerEditor } from '../layer-editor.ts';
import { glsl } from './glsl.ts';
import { resetValuesOnPaste, retune } from './pasted-values.ts';
import './editor.css';

export interface CodeEditor {
  goToLine(line: number): void;
  stop(): void;
}

/** It underlines the word that the compiler quotes, or else the whole line. */
function diagnosticOf(doc: Text, layer: Layer, problem: Problem): Diagnostic | null {
  const { line, kind, detail, severity } = problem;
  if (line === null) return null;
  const { from, to, text } = doc.line(Math.min(line, doc.lines));
  const word = kind === 'compiler' ? /^'(\w+)'/.exec(detail)?.[1] : /^[A-Za-z_]\w*$/.exec(detail)?.[0];
  const at = word ? text.search(new RegExp(`\\b${word}\\b`)) : -1;
  const start = from + (at >= 0 ? at : Math.max(text.search(/\S/), 0));
  const range = { from: start, to: word && at >= 0 ? start + word.length : to };
  return { ...range, severity: severity === 'error' ? 'error' : 'warning', message: textOfProblem(layer, problem) };
}

function localized(): Extension {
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

/** CodeMirror, on one layer's open draft. Each shader that is opened starts a history of its own. */
export function startCodeEditor(parent: HTMLElement, editor: LayerEditor): CodeEditor {
  const { layer, draft, text, shader } = editor;
  const locale = new Compartment();
  const save = (): boolean => {
    editor.save();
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
        [glsl(layer), locale.of(localized()), refuseHugePastes, EditorView.darkTheme.of(true), EditorView.lineWrapping],
        resetValuesOnPaste(() => draft.value.values),
        EditorView.updateListener.of(({ docChanged, state, transactions }) => {
          if (!docChanged) return;
          shown.text = state.doc.toString();
          const retuned = transactions.flatMap(({ effects }) => effects).findLast((effect) => effect.is(retune));
          batch(() => {
            editor.edit(shown.text);
            if (retuned) editor.tune(retuned.value);
          });
        }),
      ],
    });

  let shown = { text: text.value, openCount: draft.value.openCount };
  const view = new EditorView({ parent, state: stateOf(shown.text) });

  function follow(): void {
    if (text.value === shown.text && draft.value.openCount === shown.openCount) return;
    shown = { text: text.value, openCount: draft.value.openCount };
    view.setState(stateOf(shown.text));
    view.scrollDOM.scrollTop = 0;
  }

  function mark(): void {
    const { source, problems } = shader.state.value;
    // Problems of an older text would land on the wrong lines. Those on show have moved with the typing.
    if (source !== shown.text) return;
    const diagnostics = problems.flatMap((problem) => diagnosticOf(view.state.doc, layer, problem) ?? []);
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
      onChange(draft, follow),
      onChange(text, follow),
      onChange(shader.state, mark),
      onChange(language, () => {
        view.dispatch({ effects: locale.reconfigure(localized()) });
        mark();
      }),
      () => view.destroy(),
    ),
  };
}
