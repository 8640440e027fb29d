import * as v from 'valibot';
import { decodeText } from '../../../engine/decode-text.ts';
import { readBySchema } from '../../../storage/schema.ts';
import english from '../../../text/en/bench.ts';
import { REPORT_FORMAT, type Report } from './report.ts';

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

function parse(text: string): unknown {
  if (text === '') throw new ReportError((text) => text.empty);
  try {
    return JSON.parse(text);
  } catch {
    if (!text.includes(`"${REPORT_FORMAT.name}"`)) return null;
    throw new ReportError((text) => text.truncated);
  }
}

/** Reads a result file, however an editor or a shell has saved it. Throws a ReportError that says what is wrong. */
export function readReport(bytes: Uint8Array): Report {
  if (bytes.length > MAX_REPORT_BYTES) throw new ReportError((text) => text.tooLarge);
  const reading = readBySchema(REPORT_FORMAT, parse(decodeText(bytes).trim()));
  if (!reading.fault) return reading.value;
  if (reading.fault === 'other-format') throw new ReportError((text) => text.notReport);
  if (reading.fault === 'newer') throw new ReportError((text) => text.newer);
  const path = v.isValiError(reading.cause) ? v.getDotPath(reading.cause.issues[0]) : 'version';
  throw new ReportError((text) => text.badField(`${path}`));
}
