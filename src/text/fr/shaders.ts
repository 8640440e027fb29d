import { MAX_PRESET_PASSES, MAX_PRESET_TEXTURES } from '../../shader/limits.ts';
import type en from '../en/shaders.ts';

const count = (number: number): string => number.toLocaleString('fr');
const once = (input: string): string => (input ? ` dès que ${input} change` : '');

export const presetFaults = (key: string) => ({
  presetKey: `Le préréglage n’a pas de valeur pour «\u00a0${key}\u00a0».`,
  presetValue: `La valeur de «\u00a0${key}\u00a0» dans le préréglage est inutilisable.`,
  presetCount: `Le préréglage a trop de «\u00a0${key}\u00a0»\u00a0: les limites sont de ${MAX_PRESET_PASSES} passes et ${MAX_PRESET_TEXTURES} textures.`,
});

export default {
  problems: (detail, facts) => ({
    compiler: detail,
    unfinished: 'Le shader s’arrête trop tôt\u00a0: une accolade, une parenthèse ou un #if reste ouvert.',
    comment: 'Ce /* n’est jamais fermé\u00a0: toute la suite est un commentaire.',
    typo: `Ce pragma est inconnu, et reste sans effet. Vouliez-vous écrire #pragma ${detail}\u00a0?`,
    channel: `Ce shader demande ${detail}, mais un décor ou un écran n’a que les canaux iChannel0 à iChannel3, et un shader de blocs n’en a aucun.`,
    texture: `${detail} demande une texture ou un tampon, que seuls les canaux iChannel0 à iChannel3 d’un décor ou d’un écran peuvent contenir.`,
    unfed: `Rien ne règle l’uniforme ${detail}, qui reste à 0. Un #pragma parameter lui donnerait un curseur.`,
    entry: `Il manque au shader une fonction ${detail || facts.entry}.`,
    parameter: `Écrivez ${facts.parameter}, avec un point décimal.`,
    color: `Écrivez ${facts.color}.`,
    halo: `#pragma halo attend un nombre de cases, de 0 à ${facts.maxHalo}.`,
    bake: `#pragma bake attend un nombre de secondes, de 0 à ${facts.maxSeconds}, puis au besoin FALLING, LOCKED, GHOST ou PREVIEW.`,
    bake_small: `#pragma bake_small attend un nombre de secondes, de 0 à ${facts.maxSeconds}.`,
    size: `Le shader est trop grand\u00a0: la limite est de ${count(facts.maxChars)} caractères.`,
    twice: `Il y a déjà un #pragma pass ${detail}. Un shader a au plus un Common, quatre tampons, un Cube A et une Image.`,
    noImage: 'Un shader à plusieurs passes a besoin d’un #pragma pass image.',
    source: `Aucune source ne s’appelle ${detail}\u00a0: ce canal est donc vide.`,
    passName: 'Aucune passe ne porte ce nom. Il y a common, buffer_a à buffer_d, cube_a et image.',
    channelForm: `Cette ligne ne relie rien. Écrivez ${facts.channel}.`,
    noScene: 'Rien n’est dessiné avant un décor\u00a0: ce canal est donc vide. Un écran peut lire la scène.',
    noBuffer: `Il n’y a pas de #pragma pass ${detail}\u00a0: ce canal est donc vide.`,
    picture: `L’image ${detail} n’est pas dans ce navigateur. Ajoutez de nouveau son fichier au canal.`,
    brokenPicture: `L’image ${detail} est illisible\u00a0: son fichier est abîmé, ou n’est pas une image.`,
    largePicture: `L’image ${detail} est trop grande\u00a0: la limite est de ${count(facts.maxPicturePx)} pixels de côté.`,
    ...presetFaults(detail),
    presetShader: `Il n’y a pas de #pragma retroarch shader ${detail}.`,
    stages:
      'Une passe RetroArch a besoin d’un main() sous #if defined(VERTEX), et d’un autre sous #elif defined(FRAGMENT).',
    largePass: `À cette taille, la passe ferait ${detail} pixels, plus que ne le permet cette carte graphique. Baissez la résolution de la source.`,
    extension: `Ce shader a besoin de l’extension WebGL ${detail}, qui manque à ce navigateur ou à cette carte graphique.`,
    halfFloat: `Sans l’extension WebGL ${detail}, les tampons contiennent ici des flottants de 16\u00a0bits, moins précis.`,
    memory: `À cette taille, les tampons et les images demandent ${detail}\u00a0Mo de mémoire graphique. La limite est de ${count(facts.maxMegabytes)}\u00a0Mo.`,
    unfollowed: 'Des macros cachent cette boucle au garde-fou. Si elle est sans fin, elle peut figer l’onglet.',
    large: 'Une fois ses macros et ses appels développés, ce shader est si grand que le compiler peut figer l’onglet.',
    long: `Cette boucle est trop longue${once(detail)}, voire sans fin\u00a0: un seul pixel a épuisé le temps imparti.`,
    endless: `Cette boucle semble sans fin${once(detail)}\u00a0: elle dépasse ${count(facts.maxTurns)} tours, ou la limite du pilote.`,
    slow: `Ce shader est trop lent ici\u00a0: une image prendrait environ ${detail.replace('.', ',')}\u00a0s.`,
    slowFrames: 'Ce shader était trop lent ici, et a été arrêté.',
    context: 'Le contexte graphique a été perdu pendant que ce shader tournait, et il a été arrêté.',
    hung: 'L’onglet s’est figé ou n’a pas survécu au dernier passage de ce shader, qui n’a donc pas été lancé.',
  }),
  runAnyway: 'Lancer quand même',
  fallenBack: {
    block: 'Les blocs par défaut sont affichés.',
    backdrop: 'Le décor par défaut est affiché.',
    screen: 'Aucun écran n’est affiché.',
  },
  kept: 'Le texte de votre shader est conservé.',
  inPass: (pass, line) => (line ? `${pass}, ligne ${line}\u00a0: ` : `${pass}\u00a0: `),
  atLine: (line) => `Ligne ${line}\u00a0: `,
} satisfies typeof en;
