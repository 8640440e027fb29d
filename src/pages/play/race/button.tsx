import type { JSX } from 'preact';
import { playText } from '../../../text/play.ts';
import { ICONS, Icon } from '../../../ui/icon.tsx';
import { raceToOffer } from '../../pending-games.ts';

export function RaceButton(): JSX.Element {
  return (
    <button type="button" class="button" title={playText.value.race} onClick={() => (raceToOffer.value = '')}>
      <Icon path={ICONS.race} />
      <span>{playText.value.race}</span>
    </button>
  );
}
