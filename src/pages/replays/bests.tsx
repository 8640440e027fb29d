import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { categoryOf, readCategory, type SizedMode } from '../../engine/rules/category.ts';
import { RULES_NAMES } from '../../engine/rules/rule-sets.ts';
import { bestOf, type Category, listBests, type Records } from '../../storage/records.ts';
import { isBest, type Summary } from '../../storage/replays/game.ts';
import type { Saved } from '../../storage/saved.ts';
import { replaysText } from '../../text/replays.ts';
import { shellText } from '../../text/shell.ts';
import { formatResult, menuRules } from '../../ui/game-text.ts';
import { ICONS, IconButton } from '../../ui/icon.tsx';
import { categoryNames } from './category-names.ts';
import { DrillBests } from './drill-bests.tsx';
import { listDrillRecords } from './drill-records.ts';
import { RecordsDialog } from './records-dialog.tsx';

/** The record for each rule set and mode, and for each drill that has one. One whose replay is still here is a link to it. */
export function Bests({ records: saved, games }: { records: Saved<Records>; games: readonly Summary[] }): JSX.Element {
  const text = replaysText.value;
  const names = shellText.value;
  const records = saved.value;
  const [isEditing, setEditing] = useState(false);
  const bestGames = useMemo(() => games.filter((game) => isBest(records, game)), [records, games]);
  const held = listBests(records).map(({ category }) => category);
  const columns = RULES_NAMES.filter((rules) => rules in menuRules() || held.some((one) => one.rules === rules));
  const drills = listDrillRecords(records);

  function cell(category: Category): JSX.Element {
    const best = bestOf(records, category);
    if (!best) return <span class="dim">–</span>;
    const figure = formatResult(category.mode, best);
    const game = bestGames.find(
      (other) => other.rules === category.rules && categoryOf(other) === categoryOf(category),
    );
    return game ? <a href={`#/replays/${game.id}`}>{figure}</a> : <span>{figure}</span>;
  }

  return (
    <>
      <table class="panel bests">
        <caption class="caption">{text.bests}</caption>
        <thead>
          <tr>
            <td>
              {held.length + drills.length > 0 && (
                <IconButton label={text.records.edit} path={ICONS.remove} onClick={() => setEditing(true)} />
              )}
            </td>
            {columns.map((rules) => (
              <th key={rules} scope="col" data-rules={rules}>
                {names.rules[rules]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Object.entries(categoryNames(held)).map(([key, name]) => (
            <tr key={key}>
              <th scope="row">{name}</th>
              {columns.map((rules) => (
                <td key={rules}>{cell({ ...(readCategory(key) as SizedMode), rules })}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {drills.length > 0 && <DrillBests drills={drills} />}
      {isEditing && <RecordsDialog records={saved} onClose={() => setEditing(false)} />}
    </>
  );
}
