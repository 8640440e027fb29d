import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { runInSlices } from '../../../session/slices.ts';
import type { PlayedGame } from '../played-game.ts';
import { type Rival, readBest } from './rival.ts';
import { type Comparison, compareSplits, pastSplitsOf, type Split, watchSplits } from './splits.ts';

/** Null until the rival has been read, and for good if there is none. */
type Comparisons = ReadonlySignal<{ rival: Rival; splits: Comparison[] } | null>;

const byGame = new WeakMap<PlayedGame, Comparisons>();

function follow({ world, race, toBeat }: PlayedGame): Comparisons {
  const rival = signal(race?.rival ?? null);
  const own = signal<Split[]>([]);
  watchSplits(world, (split) => (own.value = [...own.value, split]));
  // The game may have been resumed, or have begun while this code was loading.
  runInSlices(pastSplitsOf(world)).then((past) => (own.value = [...past, ...own.value]));
  if (!race && toBeat) readBest(world.options, toBeat).then((best) => (rival.value = best));
  return computed(
    () =>
      rival.value && { rival: rival.value, splits: compareSplits(world.options.mode, own.value, rival.value.splits) },
  );
}

/** A game's splits so far, against the replay that it races, or else against the record that it has to beat. */
export function comparisonsOf(game: PlayedGame): Comparisons {
  const comparisons = byGame.get(game) ?? follow(game);
  byGame.set(game, comparisons);
  return comparisons;
}
