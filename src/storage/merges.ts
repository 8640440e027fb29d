import { parse } from 'valibot';
import { type Fields, isRecord } from '../engine/format.ts';
import { categoryOf } from '../engine/rules/category.ts';
import { bestOf, drillBestOf, listBests, type Records, withBest, withDrillBest } from './records.ts';
import { initialHandling, SETTINGS_FORMAT, type Settings } from './settings.ts';

export function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** The better record in each category and drill. Those of a later version's modes are carried along. */
export function mergeRecords(mine: Records, theirs: Records): Records {
  let merged: Records = { ...mine, bests: { ...mine.bests, ...theirs.bests, ...mine.bests } };
  for (const { category, best } of listBests(theirs)) merged = withBest(merged, category, best);
  for (const [name, best] of Object.entries(theirs.drills ?? {})) merged = withDrillBest(merged, name, best);
  return merged;
}

export function keptRecords(merged: Records, theirs: Records): string[][] {
  const beaten = listBests(theirs).filter(({ category, best }) => !isSame(bestOf(merged, category), best));
  const drills = Object.entries(theirs.drills ?? {}).filter(([name, best]) => !isSame(drillBestOf(merged, name), best));
  return [...beaten.map(({ category }) => [category.rules, categoryOf(category)]), ...drills.map(([name]) => [name])];
}

function fieldOf(value: unknown, name: string): unknown {
  return isRecord(value) && Object.hasOwn(value, name) ? value[name] : undefined;
}

/** At every depth, takes their value where mine is still the initial one. A list is one value. */
function mergeUntouched(mine: unknown, theirs: unknown, initial: unknown): unknown {
  if (!isRecord(mine) || !isRecord(theirs)) return theirs !== undefined && isSame(mine, initial) ? theirs : mine;
  const merge = (name: string): unknown =>
    mergeUntouched(fieldOf(mine, name), fieldOf(theirs, name), fieldOf(initial, name));
  return Object.fromEntries(Object.keys({ ...mine, ...theirs }).map((name) => [name, merge(name)]));
}

/** The paths at which they chose a value that `merged` does not have. */
function pathsLeftOut(merged: unknown, theirs: unknown, initial: unknown): string[][] {
  if (!isRecord(theirs)) return isSame(theirs, merged) || isSame(theirs, initial) ? [] : [[]];
  return Object.entries(theirs).flatMap(([name, value]) =>
    pathsLeftOut(fieldOf(merged, name), value, fieldOf(initial, name)).map((path) => [name, ...path]),
  );
}

/** Their bindings, less each command that would take a key from one that was rebound here. */
function withoutConflicts(mine: Settings['bindings'], theirs: Settings['bindings']): Fields {
  return Object.fromEntries(
    Object.entries(theirs).map(([rules, commands]) => {
      const taken = new Set(Object.values(fieldOf(mine, rules) ?? {}).flat());
      return [
        rules,
        Object.fromEntries(Object.entries(commands).filter(([, keys]) => !keys.some((key) => taken.has(key)))),
      ];
    }),
  );
}

function initialSettings(of: Settings): Settings {
  return parse(SETTINGS_FORMAT.schema, { handling: initialHandling(of) });
}

/** Ctrl turns the piece if it did on either side, unless it has been given another use here. */
function mergeFreeCtrl(mine: Settings, theirs: Settings): Settings['freeCtrl'] {
  const isRebound = Object.values(mine.bindings.modern ?? {}).some((keys) => keys.some((key) => /^Control/.test(key)));
  return isRebound ? mine.freeCtrl : mine.freeCtrl && theirs.freeCtrl;
}

/** Takes their value of each setting, handling field and command that has not been changed here. */
export function mergeSettings(mine: Settings, theirs: Settings): Settings {
  const offered = { ...theirs, version: mine.version, bindings: withoutConflicts(mine.bindings, theirs.bindings) };
  return {
    ...(mergeUntouched(mine, offered, initialSettings(mine)) as Settings),
    freeCtrl: mergeFreeCtrl(mine, theirs),
  };
}

export function keptSettings(merged: Settings, theirs: Settings): string[][] {
  const { version: _, freeCtrl: __, ...chosen } = theirs;
  return pathsLeftOut(merged, chosen, initialSettings(theirs));
}
