import type en from '../en/progress.ts';

export default {
  faults: 'Fautes/100 pièces',
  range: 'Parties affichées',
  last: (count) => `${count}\u00a0dernières`,
  average: (count) => `Moyenne sur ${count}`,
  slider: 'Partie du graphique. Entrée permet de la revoir',
  place: (number, count) => `Partie ${number}/${count}`,
  earlier: 'Partie précédente',
  later: 'Partie suivante',
  noRecord: 'Hors record',
  summary: (title, count, best, average) =>
    `${title}. Parties\u00a0: ${count}. Record\u00a0: ${best}. Moyenne récente\u00a0: ${average}.`,
  change: (change) => `Évolution de la moyenne\u00a0: ${change}.`,
  oneGame: 'Une seule partie. Rejouez pour voir une tendance.',
  noFigure: 'Aucune partie n’a encore cette mesure.',
  none: 'Rien à tracer',
  noneHint: 'Chaque partie qui peut faire un record devient un point ici, avec votre record et votre moyenne.',
  measuring: 'Décompte unique des touches et des fautes des anciennes parties…',
  leftOut: (count) =>
    `Parties écartées\u00a0: ${count}. Comme les records, le graphique ignore l’entraînement, les imports, les parties chronométrées inachevées et celles qui ne remplissent pas les conditions d’un record.`,
} satisfies typeof en;
