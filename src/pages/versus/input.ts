import { commandsOf, type Taken } from '../../input/bindings.ts';
import { stopAll } from '../../input/listen.ts';
import { startDevices } from '../../session/devices.ts';
import type { Person } from '../../session/seat-person.ts';
import type { Services } from '../../session/services.ts';
import type { Profile } from '../../ui/match/profile.ts';
import { onMenuButton, onMenuKey, takenOn } from '../../ui/menu-keys.ts';
import type { MatchScreens } from './match-screens.ts';

/** No pad has this index. */
const NO_PAD = -1;
const COMMANDS = commandsOf('versus');

export interface Player {
  person: Person;
  profile: Profile;
  /** Missing means every pad, and null none. */
  pad?: number | null;
}

/** Gives each person their keys and pad, and the menus theirs. */
export function startInput(services: Services, screens: MatchScreens, players: readonly Player[]): () => void {
  const devices = players.map(({ person, profile, pad }, index) =>
    startDevices(services, person, {
      rules: () => 'versus',
      bindings: profile.bindings,
      pad: pad === null ? NO_PAD : pad,
      menuKey: index > 0 ? undefined : (event, command) => onMenuKey(screens, 'versus', false, event, command),
      taken(device, wallMs): Taken {
        const taken = takenOn(screens.current.value, device, wallMs);
        // A key that one person does not use must still reach the next.
        return taken === 'all' && device === 'keys' && index < players.length - 1 ? COMMANDS : taken;
      },
    }),
  );
  return stopAll(
    ...devices,
    services.gamepads.listen((event) => onMenuButton(screens, event)),
  );
}
