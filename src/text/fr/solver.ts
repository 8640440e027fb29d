import type en from '../en/solver.ts';

const count = (number: number, noun: string) => `${number}\u00a0${noun}${number > 1 ? 's' : ''}`;
const SPINS = ['', 'simple', 'double', 'triple'];

export default {
  failed: 'Le solveur n’a pas pu être chargé.',
  streak: 'Série',
  best: 'Record',
  newBest: 'Nouveau record',
  notCounted: 'Seul un premier essai sans aide compte.',
  next: 'Suivant',
  change: 'Changer',
  leave: 'Quitter l’exercice',
  check: {
    label: 'Chercher un perfect clear',
    assumes: 'Il connaît les pièces au-delà de l’aperçu. Conseil montre comment faire.',
    searching: 'Recherche…',
    possible: 'Perfect clear possible',
    size: (lines, pieces) => `${count(lines, 'ligne')}, ${count(pieces, 'pièce')}`,
    unseen: (pieces) => `, dont ${pieces} pas encore visible${pieces > 1 ? 's' : ''}`,
    holdFirst: 'Réserve d’abord',
    impossible: 'Pas de perfect clear',
    within: (pieces) => `avec les ${pieces}\u00a0pièces à venir`,
    unknown: 'Indéterminé',
    stoppedShort: 'La recherche s’est arrêtée avant la fin.',
  },
  clears: {
    title: 'Perfect clears',
    about: 'Videz le plateau, le plus de fois de suite possible. Règles modernes.',
    rules:
      'Chaque donne a un perfect clear. Le solveur connaît les pièces au-delà de l’aperçu. Un conseil ou une annulation met fin à la série.',
    names: { pco: 'Après PCO', last3: '3\u00a0pièces', last5: '5\u00a0pièces', empty: 'Plateau vide' },
    won: 'Perfect clear',
    lost: 'Annulez, ou passez au suivant.',
  },
  openers: {
    title: 'Ouvertures',
    about: 'Montez la forme dessinée dans le puits, contre la montre. Règles modernes.',
    rules: 'Chaque sac distribué permet de la monter, avec la réserve.',
    names: { tki: 'TKI\u00a03', albatross: 'Albatross', hachispin: 'Hachispin', dtCannon: 'DT Cannon', pco: 'PCO' },
    fumen: 'Fumen',
    fromFumen: 'Depuis un fumen…',
    mirror: 'Miroir',
    build: 'Montez la forme',
    stage: (stage, stages) => `Étape ${stage} sur ${stages}`,
    withSpin: (lines) => `avec un T-spin ${SPINS[lines]}`,
    built: 'Réussi',
    offTarget: 'Hors cible',
    missed: (letter) => `La pièce ${letter} ne va pas là.`,
    noSpin: (lines) => `Le T doit entrer en T-spin ${SPINS[lines]}.`,
    fumenLabel: 'La vôtre\u00a0: un fumen ou son lien',
    fumenHint: 'Ses couleurs et ses pièces se montent sur son gris. Une forme toute grise accepte toutes les pièces.',
    pagesUsed: (first, last, pages) =>
      `${first === last ? `Page ${first}` : `Pages ${first} à ${last}`} sur ${pages}. Les pages sont prises tant que chacune prolonge la précédente.`,
    start: 'Lancer',
    faults: {
      empty: 'Cette page n’a rien à monter.',
      'not-pieces': 'Les blocs de cette page ne forment pas des pièces entières.',
      'too-many': 'Une page peut ajouter 15\u00a0pièces au plus.',
      unbuildable:
        'Aucun moyen de monter ceci n’a été trouvé\u00a0: une pièce est peut-être difforme, en l’air ou inaccessible.',
    },
  },
} satisfies typeof en;
