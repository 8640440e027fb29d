import { invertedEffects } from '@codemirror/commands';
import { EditorState, type Extension, StateEffect, type Transaction } from '@codemirror/state';
import { layerOfSource } from '../../../shader/import/layer-of-source.ts';
import { plainGlsl } from '../../../shader/plain-glsl.ts';
import { readPragmas } from '../../../shader/pragmas.ts';
import type { Values } from '../../../shader/values.ts';

/** A change of the tuned values that is part of an edit, and so of the editor's history. */
export const retune = StateEffect.define<Values>();

/** If a shader was pasted, only the values of the pragmas that it left in place. */
function valuesAfter({ changes, startState: { doc } }: Transaction, values: Values, otherTabs: string[]): Values {
  let pasted = '';
  let rest = '';
  changes.iterChanges((_fromA, _toA, _fromB, _toB, inserted) => (pasted += inserted));
  changes.iterGaps((from, _to, length) => (rest += doc.sliceString(from, from + length)));
  if (rest.trim() !== '' && layerOfSource(pasted) === null) return values;
  const ids = new Set(readPragmas(plainGlsl([...otherTabs, rest].join('\n'))).tunables.map(({ id }) => id));
  return Object.fromEntries(Object.entries(values).filter(([id]) => ids.has(id)));
}

/** A pasted shader starts from its own initial values. Undo brings the old ones back with the old text. */
export function resetValuesOnPaste(currentValues: () => Values, otherTabs = (): string[] => []): Extension {
  return [
    EditorState.transactionExtender.of((transaction) => {
      const isPaste = transaction.isUserEvent('input.paste') || transaction.isUserEvent('input.drop');
      if (!isPaste || !transaction.docChanged) return null;
      const values = valuesAfter(transaction, currentValues(), otherTabs());
      return values === currentValues() ? null : { effects: retune.of(values) };
    }),
    invertedEffects.of(({ effects }) =>
      effects.some((effect) => effect.is(retune)) ? [retune.of(currentValues())] : [],
    ),
  ];
}
