import { MAX_FILE_BYTES } from '../shader/import/file-text.ts';
import type { ImportNote, ImportRefusal } from '../shader/import/imported.ts';
import { MAX_SOURCE_CHARS } from '../shader/plain-glsl.ts';
import { importText } from '../text/import.ts';
import { titleOfPass } from './shader-problem-text.ts';

const LIMITS = { maxChars: MAX_SOURCE_CHARS, maxMegabytes: MAX_FILE_BYTES / 1e6 };

/** The cause alone. The caller names the file. */
export function textOfImportRefusal({ reason, detail }: ImportRefusal): string {
  return importText.value.refusals(detail, LIMITS)[reason];
}

export function textOfImportNote(note: ImportNote): string {
  const text = importText.value;
  if (note.kind !== 'channel') return text[note.kind];
  const channel = `${titleOfPass(note.pass)}, iChannel${note.channel}`;
  const input = Object.entries(text.inputs).find(([kind]) => note.input.startsWith(kind))?.[1] ?? text.inputs.other;
  return note.standIn ? text.standIn(channel, input, note.standIn) : text.unbound(channel, input);
}
