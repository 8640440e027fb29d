import type { App } from '../app/app.ts';
import { type Section, sectionOf } from '../library/backup.ts';
import { mergeRecords, mergeSettings } from '../library/merges.ts';
import { DRAFTS_FORMAT, mergeChosenLook, mergeDrafts, mergeLooks, SAVED_LOOKS_FORMAT } from '../looks/collections.ts';
import { CHOSEN_LOOK_FORMAT } from '../looks/look.ts';
import { savedDrafts, savedLooks } from '../looks/stores.ts';
import { RECORDS_FORMAT } from '../storage/records.ts';
import { SETTINGS_FORMAT } from '../storage/settings.ts';

/** All that a backup holds besides the replays. */
export function sectionsOf(app: App): Section[] {
  return [
    sectionOf(SETTINGS_FORMAT, app.settings, mergeSettings),
    sectionOf(RECORDS_FORMAT, app.records, mergeRecords),
    sectionOf(CHOSEN_LOOK_FORMAT, app.look, mergeChosenLook),
    sectionOf(SAVED_LOOKS_FORMAT, savedLooks(), mergeLooks),
    sectionOf(DRAFTS_FORMAT, savedDrafts(), mergeDrafts),
  ];
}
