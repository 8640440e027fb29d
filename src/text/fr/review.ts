import type en from '../en/review.ts';

export default {
  title: 'Analyse',
  previous: 'Repère précédent',
  next: 'Repère suivant',
  kinds: { placement: 'Pires placements', fault: 'Fautes de finesse', slow: 'Pièces lentes' },
  shortKinds: { placement: 'Pires', fault: 'Finesse', slow: 'Lentes' },
  counted: (kind, count) => `${kind}\u00a0: ${count}`,
  rating: 'Calcul',
  cancelRating: (percent) => `Annuler l’analyse du robot, à ${percent}`,
  failed: 'Le robot n’a pas pu démarrer\u00a0: aucun placement n’est noté.',
  flaws: {
    topsOut: 'Après ce coup, le robot ne voit plus comment survivre.',
    holes: 'Ce coup crée un trou.',
    breaksChain: 'Ce coup brise la chaîne.',
    missesClear: 'Ce coup laisse passer des lignes.',
    shape: 'Ce coup gêne les pièces suivantes.',
  },
  fault: (presses, fewest) =>
    fewest === 0
      ? `Appuis\u00a0: ${presses}. La chute suffisait.`
      : `${presses} appuis. Il en fallait ${fewest}\u00a0:`,
  held: 'au mur',
  slow: (took, usual) => `${took}\u00a0s pour cette pièce, contre ${usual}\u00a0s d’habitude.`,
  advice: (piece, isOther) =>
    isOther ? `Le robot joue plutôt le ${piece}, sur le trait plein.` : 'Le robot la pose sur le trait plein.',
  agrees: 'Le robot la pose là aussi.',
  fumen: {
    name: 'Fumen',
    title: 'Exporter en fumen',
    about:
      'Il a une page par pièce, lignes grises comprises. Collez-le dans un lecteur de fumen, ou dans l’entraînement.',
    writing: 'Écriture…',
    pieces: (first, last) => `Pièces ${first} à ${last}`,
    limit: (pages) => `Un fumen a ${pages}\u00a0pages au plus. Pour un autre passage, placez-vous à son début.`,
    copy: 'Copier',
    copied: 'Fumen copié.',
  },
} satisfies typeof en;
