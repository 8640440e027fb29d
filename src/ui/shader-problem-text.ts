import { HOLD_TURNS, MAX_TURNS } from '../shader/loop-guard.ts';
import { MAX_SOURCE_CHARS } from '../shader/plain-glsl.ts';
import { MAX_HALO, MAX_SETTLING_SECONDS } from '../shader/pragmas.ts';
import type { Layer } from '../shader/prepare.ts';
import type { Problem, ProblemKind } from '../shader/problems.ts';
import type { Translated } from './language.ts';

export const ENTRIES: Record<Layer, string> = {
  block: 'vec4 shade(Block b)',
  backdrop: 'void mainImage(out vec4 fragColor, in vec2 fragCoord)',
};
const PARAMETER = '#pragma parameter ID "Description" INITIAL MIN MAX [STEP]';
const COLOR = '#pragma color ID "Description" #rrggbb';

function english(layer: Layer, detail: string): Record<ProblemKind, string> {
  const count = (number: number): string => number.toLocaleString('en');
  return {
    compiler: detail,
    unfinished: 'The shader ends too soon: a brace, a bracket or an #if is still open.',
    channel: `This shader needs ${detail}, and there are no iChannel inputs here: no texture, buffer or sound.`,
    texture: `${detail} needs a texture or a buffer, and a shader here has none.`,
    unfed: `Nothing sets the uniform ${detail}, so it stays 0. A #pragma parameter would give it a slider.`,
    entry: `The shader needs a function ${ENTRIES[layer]}.`,
    parameter: `Write it as ${PARAMETER}, with a point in decimals.`,
    color: `Write it as ${COLOR}.`,
    halo: `#pragma halo takes a number of cells, from 0 to ${MAX_HALO}.`,
    bake_small: `#pragma bake_small takes a number of seconds, from 0 to ${MAX_SETTLING_SECONDS}.`,
    size: `The shader is too large: the limit is ${count(MAX_SOURCE_CHARS)} characters.`,
    unfollowed: 'Macros hide this loop from the loop guard. If it never ends, it can hang the tab.',
    long: `This loop looks endless: it has not ended after ${count(HOLD_TURNS)} turns.`,
    endless: `This loop looks endless: it passes ${count(MAX_TURNS)} turns, or this driver’s own limit.`,
    slow: `This shader is too slow here: a frame would take about ${detail} s.`,
    slowFrames: 'This shader was too slow here, and was stopped.',
    context: 'The graphics context was lost while this shader ran, and it was stopped.',
    hung: 'The tab did not survive this shader’s last run, so it was not started.',
  };
}

function french(layer: Layer, detail: string): Record<ProblemKind, string> {
  const count = (number: number): string => number.toLocaleString('fr');
  return {
    compiler: detail,
    unfinished: 'Le shader s’arrête trop tôt\u00a0: une accolade, une parenthèse ou un #if reste ouvert.',
    channel: `Ce shader demande ${detail}, et il n’y a ici aucune entrée iChannel\u00a0: ni texture, ni tampon, ni son.`,
    texture: `${detail} demande une texture ou un tampon, et un shader n’en a pas ici.`,
    unfed: `Rien ne règle l’uniforme ${detail}, qui reste à 0. Un #pragma parameter lui donnerait un curseur.`,
    entry: `Il manque au shader une fonction ${ENTRIES[layer]}.`,
    parameter: `Écrivez ${PARAMETER}, avec un point décimal.`,
    color: `Écrivez ${COLOR}.`,
    halo: `#pragma halo attend un nombre de cases, de 0 à ${MAX_HALO}.`,
    bake_small: `#pragma bake_small attend un nombre de secondes, de 0 à ${MAX_SETTLING_SECONDS}.`,
    size: `Le shader est trop grand\u00a0: la limite est de ${count(MAX_SOURCE_CHARS)} caractères.`,
    unfollowed: 'Des macros cachent cette boucle au garde-fou. Si elle est sans fin, elle peut figer l’onglet.',
    long: `Cette boucle semble sans fin\u00a0: elle tourne encore après ${count(HOLD_TURNS)} tours.`,
    endless: `Cette boucle semble sans fin\u00a0: elle dépasse ${count(MAX_TURNS)} tours, ou la limite du pilote.`,
    slow: `Ce shader est trop lent ici\u00a0: une image prendrait environ ${detail}\u00a0s.`,
    slowFrames: 'Ce shader était trop lent ici, et a été arrêté.',
    context: 'Le contexte graphique a été perdu pendant que ce shader tournait, et il a été arrêté.',
    hung: 'L’onglet n’a pas survécu au dernier passage de ce shader, qui n’a donc pas été lancé.',
  };
}

export const RUN_ANYWAY = { en: 'Run anyway', fr: 'Lancer quand même' };

export function textOfProblem(layer: Layer, { kind, detail }: Problem): Translated<string> {
  return { en: english(layer, detail)[kind], fr: french(layer, detail)[kind] };
}

/** As a compiler would say it: `shaders/neon.frag:12: what`. */
export function textOfFileProblem(path: string, layer: Layer, problem: Problem): Translated<string> {
  const place = problem.line ? `${path}:${problem.line}` : path;
  const { en, fr } = textOfProblem(layer, problem);
  return { en: `${place}: ${en}`, fr: `${place}: ${fr}` };
}
