import * as v from 'valibot';
import { decodeText } from '../../../storage/json-file.ts';
import english from '../../../text/en/bench.ts';
import { REPORT_FORMAT, REPORT_SCHEMA, REPORT_VERSION, type Report } from './report.ts';

/** A real one is about 20 KB. */
export const MAX_REPORT_BYTES = 1_000_000;

type Describe = (text: typeof english.reportFaults) => string;

/** Its message is in English, for the command line. `describe` gives it in any language. */
export class ReportError extends Error {
  readonly describe: Describe;
  constructor(describe: Describe) {
    super(describe(english.reportFaults));
    this.describe = describe;
  }
}

function parse(text: string): { format?: unknown; version?: unknown } | null {
  if (text === '') throw new ReportError((text) => text.empty);
  try {
    return JSON.parse(text);
  } catch {
    if (!text.includes(`"${REPORT_FORMAT}"`)) return null;
    throw new ReportError((text) => text.truncated);
  }
}

/** Reads a result file, however an editor or a shell has saved it. Throws a ReportError that says what is wrong. */
export function readReport(bytes: Uint8Array): Report {
  if (bytes.length > MAX_REPORT_BYTES) throw new ReportError((text) => text.tooLarge);
  const value = parse(decodeText(bytes).trim());
  if (value?.format !== REPORT_FORMAT) throw new ReportError((text) => text.notReport);
  if (Number(value.version) > REPORT_VERSION) throw new ReportError((text) => text.newer);
  const { success, output, issues } = v.safeParse(REPORT_SCHEMA, value, { abortEarly: true });
  if (success) return output;
  const path = v.getDotPath(issues[0]);
  throw new ReportError((text) => text.badField(`${path}`));
}
