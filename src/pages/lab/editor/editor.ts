import { acceptCompletion, autocompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from '@codemirror/commands';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint';
import { highlightSelectionMatches, search, searchKeymap } from '@codemirror/search';
import {
  type ChangeSpec,
  Compartment,
  EditorState,
  type Extension,
  type StateEffect,
  type Text,
} from '@codemirror/state';
import { drawSelection, EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { batch } from '@preact/signals';
import { onChange, stopAll } from '../../../input/listen.ts';
import type { Layer } from '../../../shader/layers.ts';
import { MAX_SOURCE_CHARS } from '../../../shader/plain-glsl.ts';
import type { Problem } from '../../../shader/problems.ts';
import { labText } from '../../../text/lab.ts';
import { language } from '../../../text/language.ts';
import { notify } from '../../../ui/notices.tsx';
import { textOfProblem } from '../../../ui/shader-problem-text.ts';
import type { LayerEditor } from '../layer-editor.ts';
import type { TabName } from '../passes/pass-tabs.ts';
import { glsl } from './glsl.ts';
import { resetValuesOnPaste, retune } from './pasted-values.ts';
import './editor.css';

export interface CodeEditor {
  /** Takes a line of the whole text, and opens its tab. */
  goToLine(line: number): void;
  stop(): void;
}

/** It underlines the word that the compiler quotes, or else the whole line. */
function diagnosticOf(doc: Text, line: number, layer: Layer, problem: Problem): Diagnostic {
  const { kind, detail, severity } = problem;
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

/** `wholeChars` counts the other tabs too. */
function refuseHugePastes(wholeChars: () => number): Extension {
  return EditorState.changeFilter.of((transaction) => {
    const addedChars = transaction.newDoc.length - transaction.startState.doc.length;
    const fits = addedChars <= 0 || wholeChars() + addedChars <= MAX_SOURCE_CHARS;
    if (!fits) notify({ text: () => labText.value.refusals.tooLarge });
    return fits;
  });
}

/** It leaves alone what the two share at each end, so the cursor stays where it is. */
function changeBetween(old: string, next: string): ChangeSpec {
  const most = Math.min(old.length, next.length);
  let from = 0;
  let tail = 0;
  while (from < most && old[from] === next[from]) from++;
  while (from + tail < most && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
  return { from, to: old.length - tail, insert: next.slice(from, next.length - tail) };
}

/** CodeMirror, on one layer's open draft. Each tab of each shader that is opened has a history of its own. */
export function startCodeEditor(parent: HTMLElement, editor: LayerEditor): CodeEditor {
  const { layer, draft, text, shader, passes } = editor;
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
        [glsl(layer), locale.of(localized()), EditorView.darkTheme.of(true), EditorView.lineWrapping],
        refuseHugePastes(() => text.value.length),
        resetValuesOnPaste(
          () => draft.value.values,
          () => passes.tabs.value.flatMap(({ name, code }) => (name === shown.name ? [] : code)),
        ),
        EditorView.updateListener.of(({ docChanged, state, transactions }) => {
          if (!docChanged) return;
          const code = state.doc.toString();
          if (code === shown.code) return;
          shown.code = code;
          const retuned = transactions.flatMap(({ effects }) => effects).findLast((effect) => effect.is(retune));
          batch(() => {
            passes.write(shown.name, code);
            if (retuned) editor.tune(retuned.value);
          });
        }),
      ],
    });

  let shown = { name: passes.active.value.name, code: passes.active.value.code, textCount: passes.textCount.value };
  const view = new EditorView({ parent, state: stateOf(shown.code) });
  /** The tabs out of view, each with its cursor, history and scroll position. */
  const others = new Map<TabName, { state: EditorState; scroll: StateEffect<unknown> }>();

  function follow(): void {
    const { name, code } = passes.active.value;
    const last = shown;
    shown = { name, code, textCount: passes.textCount.value };
    const isOtherText = shown.textCount !== last.textCount;
    if (!isOtherText && name === last.name && code === last.code) return;
    if (isOtherText) others.clear();
    else if (name !== last.name) others.set(last.name, { state: view.state, scroll: view.scrollSnapshot() });
    if (isOtherText || name !== last.name) {
      const kept = others.get(name);
      view.setState(kept?.state ?? stateOf(code));
      view.scrollDOM.scrollTop = 0;
      if (kept) view.dispatch({ effects: [kept.scroll, locale.reconfigure(localized())] });
      mark();
    }
    // A control has changed the code. That is an edit like any other, and can be undone.
    const old = view.state.doc.toString();
    if (old !== code)
      view.dispatch({ changes: changeBetween(old, code), annotations: isolateHistory.of('full'), filter: false });
  }

  function mark(): void {
    const { problems } = shader.state.value;
    // Problems of an older text would land on the wrong lines. Those on show have moved with the typing.
    if (editor.compiledText() !== text.value) return;
    const diagnostics = problems.flatMap((problem) => {
      const place = problem.line === null ? null : passes.locate(problem.line);
      return place?.name === shown.name ? diagnosticOf(view.state.doc, place.line, layer, problem) : [];
    });
    view.dispatch(setDiagnostics(view.state, diagnostics));
  }

  mark();
  return {
    goToLine(lineOfText) {
      const { name, line } = passes.locate(lineOfText);
      passes.activeName.value = name;
      const { from } = view.state.doc.line(Math.min(line, view.state.doc.lines));
      view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: 'center' }) });
      view.focus();
    },
    stop: stopAll(
      onChange(passes.active, follow),
      onChange(passes.textCount, follow),
      onChange(shader.state, mark),
      onChange(language, () => {
        view.dispatch({ effects: locale.reconfigure(localized()) });
        mark();
      }),
      () => view.destroy(),
    ),
  };
}
