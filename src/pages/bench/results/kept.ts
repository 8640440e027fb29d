import * as v from 'valibot';
import type { SavedFormat } from '../../../storage/saved.ts';
import { REPORT_FORMAT } from './report.ts';

const report = v.optional(v.nullable(REPORT_FORMAT.schema), null);
const schema = v.object({ latest: report, earlier: report });

/** The page's last result, and the one that it is compared with. */
export const KEPT_RESULTS_FORMAT: SavedFormat<v.InferOutput<typeof schema>> = { key: 'jfso.bench', version: 1, schema };
