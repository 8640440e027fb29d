import { type ReadonlySignal, signal } from '@preact/signals';
import type { GameOptions, Options } from '../../engine/options.ts';
import { categoryOf, readCategory, type SizedMode, sizedModeOf } from '../../engine/rules/category.ts';
import { RULE_SETS } from '../../engine/rules/rule-sets.ts';
import { randomSeed } from '../../session/random-seed.ts';
import type { Saved } from '../../storage/saved.ts';
import type { Settings } from '../../storage/settings.ts';
import { playText } from '../../text/play.ts';
import { menuModes } from '../../ui/game-text.ts';
import { notify } from '../../ui/notices.tsx';
import { type LinkedGame, readLink, writeLink } from './link.ts';

export type Choices = Pick<Options, 'rules' | 'level'> & SizedMode;

/** What the next game will be: the link's, if the address has one, and else the player's last choice. */
export interface Setup {
  readonly linked: ReadonlySignal<LinkedGame>;
  choices(): Choices;
  /** Whether a link fixes the pieces or the board. */
  isChallenge(): boolean;
  choose(choices: Partial<Pick<Choices, 'rules' | 'level'>>): void;
  /** A mode, or a drill with its size. */
  chooseMode(game: SizedMode): void;
  leaveLink(): void;
  /** With a fresh seed each time, unless the link has one. */
  options(): GameOptions;
}

export function createSetup(settings: Saved<Settings>): Setup {
  const { game, problems } = readLink(location.search);
  const linked = signal(game);
  const isLinked = (): boolean => Object.keys(linked.value).length > 0;

  for (const { parameter, error } of problems) {
    notify({ text: () => playText.value.badParameter(parameter, error) });
  }

  function relink(next: LinkedGame): void {
    history.replaceState(null, '', location.pathname + writeLink(location.search, next) + location.hash);
    linked.value = next;
  }

  function choices(): Choices {
    // A link is the same game for everyone, so what it leaves out is the default, not this player's habit.
    const { drill = '', rules, mode, level } = settings.value;
    const chosen: Choices = isLinked()
      ? { rules: 'neon', mode: 'marathon', level: 1, ...linked.value }
      : { rules, mode, level, ...readCategory(drill) };
    return { rules: chosen.rules, level: chosen.level, ...sizedModeOf(chosen) };
  }

  return {
    linked,
    choices,
    isChallenge: () => ['seed', 'queue', 'held', 'board'].some((name) => name in linked.value),
    choose(chosen) {
      if (isLinked()) relink({ ...linked.value, ...chosen });
      settings.update((saved) => ({ ...saved, ...chosen }));
    },
    chooseMode(game) {
      const { sprintLines: _, cheeseRows: __, ...others } = linked.value;
      if (isLinked()) relink({ ...others, ...game });
      const category = categoryOf(game);
      const chosen = category in menuModes() ? { mode: game.mode, drill: undefined } : { drill: category };
      settings.update((saved) => ({ ...saved, ...chosen }));
    },
    leaveLink: () => relink({}),
    options() {
      const { handling, initialActions } = settings.value;
      const kicks = RULE_SETS[choices().rules].defaultKicks ?? settings.value.kicks;
      const seed = randomSeed();
      return { seed, handling, initialActions, kicks, ...linked.value, ...choices() };
    },
  };
}
