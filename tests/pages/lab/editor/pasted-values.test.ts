import { history, redo, undo } from '@codemirror/commands';
import { EditorState } from '@codemirror/state';
import { expect, test } from 'vitest';
import { resetValuesOnPaste, retune } from '../../../../src/pages/lab/editor/pasted-values.ts';

const PRAGMA = '#pragma parameter A "a" 0 0 1\n';
const BODY = '#pragma parameter B "b" 0 0 1\nvec4 shade(Block b) { return vec4(A, B, 0, 1); }';
const TUNED = { A: 1, B: 1 };

function edited(from: number, insert: string, userEvent: string) {
  const editor = {
    values: TUNED,
    state: EditorState.create({ doc: PRAGMA + BODY, extensions: [history(), resetValuesOnPaste(() => editor.values)] }),
    dispatch({ state, effects }) {
      editor.state = state;
      editor.values = effects.find((effect) => effect.is(retune))?.value ?? editor.values;
    },
  };
  editor.dispatch(editor.state.update({ changes: { from, to: editor.state.doc.length, insert }, userEvent }));
  return editor;
}

test.each([
  ['a pasted shader', 0, PRAGMA + BODY, 'input.paste', {}],
  ['a dropped shader', 0, PRAGMA + BODY, 'input.drop', {}],
  ['any paste over the whole text', 0, PRAGMA, 'input.paste', {}],
  ['a shader pasted under a pragma', PRAGMA.length, BODY, 'input.paste', { A: 1 }],
  ['a pasted snippet', PRAGMA.length, 'float x;', 'input.paste', TUNED],
  ['typing over the whole text', 0, 'x', 'input.type', TUNED],
])('%s keeps only the values that are still its own', (_, from, insert, userEvent, values) => {
  expect(edited(from, insert, userEvent).values).toEqual(values);
});

test('undo and redo of a paste each bring back the values of their text', () => {
  const editor = edited(0, BODY, 'input.paste');
  editor.values = { B: 0.5 };
  undo(editor);
  expect(editor.values).toEqual(TUNED);
  redo(editor);
  expect(editor.values).toEqual({ B: 0.5 });
});
