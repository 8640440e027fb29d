import { writeFrag } from '../../../shader/write-frag.ts';
import { DEFAULT_PRESETS, isPlainPreset, type Look, type Shading } from '../../../storage/looks/look.ts';
import { nameOfPreset, plainPreset, presetsOf, textOf } from '../../../storage/looks/presets.ts';
import { createFailureLog, outcomeIn } from '../../../storage/looks/shader-failures.ts';
import { savedDrafts, savedFailures, savedLooks } from '../../../storage/looks/stores.ts';
import { type BenchText, benchText } from '../../../text/bench.ts';
import type { NamedShader } from '../plan.ts';

/** A block shader that the user can measure. */
export interface LookChoice {
  id: string;
  group: keyof BenchText['lookGroups'];
  name: string;
  shading: Shading;
}

/** The default comes first. */
export function lookChoices(inGame: Look): LookChoice[] {
  const choice = (group: LookChoice['group'], id: string, name: string, shading: Shading): LookChoice => ({
    id: `${group}/${id}`,
    group,
    name: name || nameOfPreset('block', shading.preset),
    shading,
  });
  const drafts = savedDrafts().value.drafts.filter(({ layer }) => layer === 'block');
  return [
    ...presetsOf('block').map((preset) => choice('presets', preset, '', plainPreset(preset))),
    ...(isPlainPreset(inGame.block) ? [] : [choice('looks', 'game', benchText.value.lookInGame, inGame.block)]),
    ...savedLooks().value.looks.map(({ name, block }) => choice('looks', `saved/${name}`, name, block)),
    ...drafts.map((draft) => choice('drafts', draft.id, draft.name, draft)),
  ];
}

/** Null is the game's own neon. Tuned values become the initial ones, so that the rivals bake the same picture. */
export function shaderOf({ name, shading }: LookChoice): NamedShader | null {
  if (isPlainPreset(shading) && shading.preset === DEFAULT_PRESETS.block) return null;
  const source = textOf('block', shading);
  const checksLoops = createFailureLog(savedFailures()).get(source) !== 'forced';
  return { name, source: writeFrag(source, shading.values), checksLoops };
}

/** Whether it has frozen or crashed this machine before. */
export function hasFailed({ shading }: LookChoice): boolean {
  const outcome = outcomeIn(savedFailures().value, textOf('block', shading));
  return outcome === 'hung' || outcome === 'context';
}
