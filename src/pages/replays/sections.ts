import { type Section, sectionOf } from '../../storage/backup.ts';
import {
  DRAFTS_FORMAT,
  mergeChosenLook,
  mergeDrafts,
  mergeLooks,
  SAVED_LOOKS_FORMAT,
} from '../../storage/looks/collections.ts';
import { CHOSEN_LOOK_FORMAT } from '../../storage/looks/look.ts';
import { savedDrafts, savedLooks } from '../../storage/looks/stores.ts';
import { mergeRecords, mergeSettings } from '../../storage/merges.ts';
import { RECORDS_FORMAT } from '../../storage/records.ts';
import { SETTINGS_FORMAT } from '../../storage/settings.ts';
import type { App } from '../app.ts';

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
