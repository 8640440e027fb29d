import type { JSX } from 'preact';
import { replaysText } from '../../text/replays.ts';
import { ICONS, Icon } from '../../ui/icon.tsx';
import type { DrillRecord } from './drill-records.ts';

/** Folded at first, as a dozen more rows would push the games off a phone's screen. */
export function DrillBests({ drills }: { drills: readonly DrillRecord[] }): JSX.Element {
  return (
    <details class="panel bests drill-bests">
      <summary class="spread">
        {replaysText.value.records.drills}
        <Icon path={ICONS.softDrop} />
      </summary>
      <table>
        <tbody>
          {drills.map(({ name, title, figure }) => (
            <tr key={name}>
              <th scope="row">{title}</th>
              <td>{figure}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
