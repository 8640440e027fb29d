import * as v from 'valibot';
import { decodeText } from '../../../storage/json-file.ts';
import type { Translated } from '../../../ui/language.ts';
import { REPORT_FORMAT, REPORT_SCHEMA, REPORT_VERSION, type Report } from './report.ts';

/** A real one is about 20 KB. */
export const MAX_REPORT_BYTES = 1_000_000;

export class ReportError extends Error {
  readonly text: Translated<string>;
  constructor(en: string, fr: string) {
    super(en);
    this.text = { en, fr };
  }
}

function parse(text: string): { format?: unknown; version?: unknown } | null {
  if (text === '') throw new ReportError('it is empty', 'il est vide');
  try {
    return JSON.parse(text);
  } catch {
    if (!text.includes(`"${REPORT_FORMAT}"`)) return null;
    throw new ReportError('it is truncated, or is not valid JSON', 'il est tronqué, ou n’est pas du JSON valide');
  }
}

/** Reads a result file, however an editor or a shell has saved it. Throws a ReportError that says what is wrong. */
export function readReport(bytes: Uint8Array): Report {
  if (bytes.length > MAX_REPORT_BYTES) {
    throw new ReportError('it is over 1 MB, too large for a result', 'il dépasse 1 Mo, trop pour un résultat');
  }
  const value = parse(decodeText(bytes).trim());
  if (value?.format !== REPORT_FORMAT) {
    throw new ReportError(
      'it is not the JSON result of a benchmark',
      'ce n’est pas le résultat JSON d’un banc d’essai',
    );
  }
  if (Number(value.version) > REPORT_VERSION) {
    throw new ReportError('it is from a newer JF/So', 'il vient d’un JF/So plus récent');
  }
  const { success, output, issues } = v.safeParse(REPORT_SCHEMA, value, { abortEarly: true });
  if (success) return output;
  const path = v.getDotPath(issues[0]);
  throw new ReportError(`its "${path}" is missing or wrong`, `son champ «\u00a0${path}\u00a0» est absent ou faux`);
}
