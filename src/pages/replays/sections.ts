import { type Section, sectionOf } from '../../storage/backup.ts';
import { mergeChosenLook, mergeDrafts, mergeLooks } from '../../storage/looks/collections.ts';
import { savedDrafts, savedLooks } from '../../storage/looks/stores.ts';
import { mergeRecords, mergeSettings } from '../../storage/merges.ts';
import type { App } from '../app.ts';

/** All that a backup holds besides the replays. */
export function sectionsOf(app: App): Section[] {
  return [
    sectionOf(app.settings, mergeSettings),
    sectionOf(app.records, mergeRecords),
    sectionOf(app.look, mergeChosenLook),
    sectionOf(savedLooks(), mergeLooks),
    sectionOf(savedDrafts(), mergeDrafts),
  ];
}
