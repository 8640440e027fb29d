import type en from '../en/shaders.ts';

const count = (number: number): string => number.toLocaleString('fr');
const once = (input: string): string => (input ? ` dès que ${input} change` : '');

export default {
  problems: (detail, facts) => ({
    compiler: detail,
    unfinished: 'Le shader s’arrête trop tôt\u00a0: une accolade, une parenthèse ou un #if reste ouvert.',
    comment: 'Ce /* n’est jamais fermé\u00a0: toute la suite est un commentaire.',
    typo: `Ce pragma est inconnu, et reste sans effet. Vouliez-vous écrire #pragma ${detail}\u00a0?`,
    channel: `Ce shader demande ${detail}, et il n’y a ici aucune entrée iChannel\u00a0: ni texture, ni tampon, ni son.`,
    texture: `${detail} demande une texture ou un tampon, et un shader n’en a pas ici.`,
    unfed: `Rien ne règle l’uniforme ${detail}, qui reste à 0. Un #pragma parameter lui donnerait un curseur.`,
    entry: `Il manque au shader une fonction ${facts.entry}.`,
    parameter: `Écrivez ${facts.parameter}, avec un point décimal.`,
    color: `Écrivez ${facts.color}.`,
    halo: `#pragma halo attend un nombre de cases, de 0 à ${facts.maxHalo}.`,
    bake: `#pragma bake attend un nombre de secondes, de 0 à ${facts.maxSeconds}, puis au besoin FALLING, LOCKED, GHOST ou PREVIEW.`,
    bake_small: `#pragma bake_small attend un nombre de secondes, de 0 à ${facts.maxSeconds}.`,
    size: `Le shader est trop grand\u00a0: la limite est de ${count(facts.maxChars)} caractères.`,
    twice: `Il y a déjà un #pragma pass ${detail}. Un shader a au plus un Common, quatre tampons, un Cube A et une Image.`,
    source: `Aucune source ne s’appelle ${detail} : ce canal est donc vide.`,
    noBuffer: `Il n’y a pas de #pragma pass ${detail} : ce canal est donc vide.`,
    picture: `L’image ${detail} n’est pas dans ce navigateur. Ajoutez de nouveau son fichier au canal.`,
    brokenPicture: `L’image ${detail} est illisible : son fichier est abîmé, ou n’est pas une image.`,
    largePicture: `L’image ${detail} est trop grande : la limite est de ${count(facts.maxPicturePx)} pixels de côté.`,
    extension: `Ce shader a besoin de l’extension WebGL ${detail}, qui manque à ce navigateur ou à cette carte graphique.`,
    halfFloat: `Sans l’extension WebGL ${detail}, les tampons contiennent ici des flottants de 16 bits, moins précis.`,
    memory: `À cette taille, les tampons et les images demandent ${detail} Mo de mémoire graphique. La limite est de ${count(facts.maxMegabytes)} Mo.`,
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
  fallenBack: { block: 'Les blocs par défaut sont affichés.', backdrop: 'Le décor par défaut est affiché.' },
  kept: 'Le texte de votre shader est conservé.',
  atLine: (line) => `Ligne ${line}\u00a0: `,
} satisfies typeof en;
