import type { JSX } from 'preact';
import { PAD_COUNT } from '../../storage/versus-set-up.ts';
import { versusText } from '../../text/versus.ts';
import { Choice } from '../../ui/choice.tsx';
import { changePerson } from './profiles.ts';
import type { Versus } from './versus.ts';

const NONE = 'none';

/** Whoever had the chosen pad gets this person's in exchange. */
export function PadChoice({ versus: { setUp }, own }: { versus: Versus; own: number }): JSX.Element {
  const text = versusText.value.setUp;
  const before = setUp.value.people[own].pad;
  const pads = Array.from({ length: PAD_COUNT }, (_, pad) => [pad, `${pad + 1}`]);

  function choose(chosen: string): void {
    const pad = chosen === NONE ? null : Number(chosen);
    changePerson(setUp, (person, index) => {
      if (index === own) return { ...person, pad };
      return pad !== null && person.pad === pad ? { ...person, pad: before } : person;
    });
  }

  const names = { ...Object.fromEntries(pads), [NONE]: text.noPad };
  return <Choice<string> label={text.pad} names={names} value={`${before ?? NONE}`} onChange={choose} />;
}
