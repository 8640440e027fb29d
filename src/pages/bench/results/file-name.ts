import type { Report } from './report.ts';

/** To the second, as no two runs end in the same one. */
export function fileNameOf({ scene, date }: Report, extension: string): string {
  return `jfso-bench-${scene}-${date.slice(0, 10)}-${date.slice(11, 19).replaceAll(':', '')}.${extension}`;
}
