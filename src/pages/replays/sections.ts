import { type Section, sectionOf } from '../../storage/backup.ts';
import { isSameLook, mergeChosenLook, mergeDrafts, mergeLooks } from '../../storage/looks/collections.ts';
import type { Look } from '../../storage/looks/look.ts';
import { savedDrafts, savedLooks } from '../../storage/looks/stores.ts';
import { keptRecords, keptSettings, mergeRecords, mergeSettings } from '../../storage/merges.ts';
import { keptSetUp, mergeSetUps, savedSetUp } from '../../storage/versus-set-up.ts';
import type { App } from '../app.ts';

/** The default look gives way to any other, and is no loss. */
function keptLook(merged: Look, theirs: Look): string[][] {
  return isSameLook(mergeChosenLook(theirs, merged), merged) ? [] : [[]];
}

/** All that a backup holds besides the replays. */
export function sectionsOf(app: App): Section[] {
  return [
    sectionOf(app.settings, mergeSettings, keptSettings),
    sectionOf(app.records, mergeRecords, keptRecords),
    sectionOf(app.look, mergeChosenLook, keptLook),
    sectionOf(savedLooks(), mergeLooks),
    sectionOf(savedDrafts(), mergeDrafts),
    sectionOf(savedSetUp(), mergeSetUps, keptSetUp),
  ];
}
