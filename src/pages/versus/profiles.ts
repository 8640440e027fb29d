import { type Bindings, bindingsOf, commandsOf, isPadControl } from '../../input/bindings.ts';
import type { Saved } from '../../storage/saved.ts';
import type { Settings } from '../../storage/settings.ts';
import type { SetUp } from '../../storage/versus-set-up.ts';
import { type Profile, type Rebound, settingsProfile } from '../../ui/match/profile.ts';
import type { PersonName } from './series.ts';

/** Each has one side of the keyboard. Both have the usual pause and restart. */
const SHARED_KEYBOARD: readonly Bindings[] = [
  {
    ...{ left: ['KeyA'], right: ['KeyD'], softDrop: ['KeyS'], hardDrop: ['KeyW'] },
    ...{ rotateCcw: ['KeyC'], rotateCw: ['KeyV'], rotate180: ['KeyB'], hold: ['KeyF'] },
  },
  {
    ...{ left: ['ArrowLeft'], right: ['ArrowRight'], softDrop: ['ArrowDown'], hardDrop: ['ArrowUp'] },
    ...{ rotateCcw: ['Comma'], rotateCw: ['Period'], rotate180: ['Slash'], hold: ['KeyL'] },
  },
];

export interface Stores {
  settings: Saved<Settings>;
  setUp: Saved<SetUp>;
}

type SavedPerson = SetUp['people'][number];

function defaultBindings(index: number): Bindings {
  const usual = bindingsOf('versus', { bindings: {} });
  return Object.fromEntries(
    commandsOf('versus').map((command) => {
      const keys = SHARED_KEYBOARD[index][command];
      return [command, keys ? [...keys, ...(usual[command] ?? []).filter(isPadControl)] : usual[command]];
    }),
  );
}

/** A key moves only one person's piece, so `person` gives up those that the other has just bound. */
function withoutKeys(person: SavedPerson, index: number, taken: Bindings): SavedPerson {
  const bindings = { ...person.bindings };
  for (const [command, controls] of Object.entries({ ...defaultBindings(index), ...person.bindings })) {
    const isTaken = (control: string): boolean =>
      !isPadControl(control) &&
      Object.entries(taken).some(
        ([other, keys]) => keys.includes(control) && (other !== command || command in SHARED_KEYBOARD[index]),
      );
    if (controls.some(isTaken)) bindings[command] = controls.filter((control) => !isTaken(control));
  }
  return { ...person, bindings };
}

export function changePerson(setUp: Saved<SetUp>, change: (person: SavedPerson, index: number) => SavedPerson): void {
  setUp.update((saved) => ({ ...saved, people: [change(saved.people[0], 0), change(saved.people[1], 1)] }));
}

function sharedProfile({ settings, setUp }: Stores, own: number): Profile {
  const defaults = defaultBindings(own);
  const store = (rebound: (before: Rebound) => Bindings, taken: Bindings): void =>
    changePerson(setUp, (person, index) =>
      index === own ? { ...person, bindings: rebound(person.bindings) as Rebound } : withoutKeys(person, index, taken),
    );
  return {
    bindings: () => ({ ...defaults, ...setUp.value.people[own].bindings }),
    handling: () => setUp.value.people[own].handling ?? settings.value.handling,
    rebind: (changes) => store((before) => ({ ...before, ...changes }), changes),
    setHandling: (handling) =>
      changePerson(setUp, (person, index) => (index === own ? { ...person, handling } : person)),
    resetBindings: () => store(() => ({}), defaults),
  };
}

export function createProfiles(stores: Stores): Record<PersonName, Profile> {
  return { alone: settingsProfile(stores.settings), first: sharedProfile(stores, 0), second: sharedProfile(stores, 1) };
}
