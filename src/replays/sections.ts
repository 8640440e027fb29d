import type { App } from '../app/app.ts';
import { type Section, sectionOf } from '../library/backup.ts';
import { mergeRecords, mergeSettings } from '../library/merges.ts';
import { RECORDS_FORMAT } from '../storage/records.ts';
import { SETTINGS_FORMAT } from '../storage/settings.ts';

/** All that a backup holds besides the replays. */
export function sectionsOf(app: App): Section[] {
  return [
    sectionOf(SETTINGS_FORMAT, app.settings, mergeSettings),
    sectionOf(RECORDS_FORMAT, app.records, mergeRecords),
  ];
}
