import type { ReplayError, ReplayFault } from '../../engine/replay/error.ts';
import type en from '../en/replays.ts';

const FAULTS: Record<ReplayFault, string> = {
  'not-replay': 'Ce n’est pas une partie de JF/So.',
  truncated: 'Le contenu est tronqué\u00a0: il s’arrête avant sa fin.',
  damaged: 'Le contenu est endommagé.',
  newer: 'Le contenu vient d’un JF/So plus récent.',
  'too-large': 'Le contenu dépasse les limites de taille ou de durée.',
};
const UNITS = { hours: 'heures', characters: 'caractères', megabytes: 'Mo' };

function unreadable({ fault, detail: { game, field, limit } }: ReplayError): string {
  const sentences = [
    game && `La partie ${game} de la sauvegarde est illisible.`,
    FAULTS[fault],
    field && `Le champ «\u00a0${field}\u00a0» est absent ou incorrect.`,
    limit && `Le maximum est de ${limit.most.toLocaleString('fr')}\u00a0${UNITS[limit.unit]}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

export default {
  importFile: 'Importer',
  backUp: 'Tout sauvegarder',
  filesHint: 'Déposez une partie ou une sauvegarde sur cette page. Un import ajoute, sans jamais rien écraser.',
  drop: 'Déposez pour importer',
  working: 'En cours…',
  bests: 'Records personnels',
  games: 'Parties',
  rules: 'Règles',
  mode: 'Mode',
  order: 'Ordre',
  all: 'Tout',
  orders: { newest: 'Récentes', ended: 'Finies', best: 'Meilleures' },
  none: 'Aucune partie',
  noneHint: 'Chaque partie jouée est gardée ici, pour la revoir, la partager ou la reprendre.',
  noMatch: 'Aucune partie ne correspond à ces filtres.',
  playFirst: 'Jouer une partie',
  tags: {
    best: 'Record',
    assisted: 'Entraînement',
    imported: 'Importée',
    unfinished: 'Inachevée',
    unverified: 'Non vérifiée',
    mismatch: 'Corrigée',
    unstored: 'Non stockée',
  },
  undated: 'Sans date',
  exportFile: 'Exporter',
  remove: 'Supprimer',
  removeTitle: 'Supprimer cette partie\u00a0?',
  removeHint: 'Elle ne pourra pas être récupérée. Un record reste dans le tableau.',
  cancel: 'Annuler',
  back: 'Toutes les parties',
  opening: 'Ouverture de la partie…',
  unopened: 'Impossible d’ouvrir cette partie',
  play: 'Lecture',
  pause: 'Pause',
  previous: 'Pièce précédente',
  next: 'Pièce suivante',
  position: 'Position',
  of: 'sur',
  speed: 'Vitesse',
  keys: 'Touches',
  playOn: 'Reprendre d’ici',
  copyLink: 'Copier le lien',
  keep: 'Garder',
  verified: 'Vérifiée',
  mismatch: 'Rejouée, cette partie ne donne pas le résultat qu’elle annonce.',
  shortcuts: { space: 'Espace', play: 'Lecture ou pause', piece: 'Pièce', speed: 'Vitesse', jump: '10 secondes' },
  marks: { clear: 'Lignes', quad: 'Quadruple', spin: 'Spin' },
  kept: 'Gardée avec vos parties.',
  missing:
    'Cette partie n’est pas dans ce navigateur. Pour en partager une, utilisez «\u00a0Copier le lien\u00a0» ou exportez-la.',
  tooLong: 'Cette partie est trop longue pour un lien. Exportez-la plutôt dans un fichier.',
  incomplete: 'Des parties sont illisibles dans le stockage de ce navigateur, et manquent à la sauvegarde.',
  unlisted:
    'Le stockage de ce navigateur est illisible\u00a0: s’il contient des parties, elles manquent à la sauvegarde.',
  unstoredHint: 'Les parties «\u00a0Non stockées\u00a0» disparaîtront avec cet onglet. Sauvegardez pour les garder.',
  records: { edit: 'Effacer un record', undo: 'Rétablir', hint: 'Supprimer un record laisse sa partie.' },
  report: {
    sections: {
      'jfso.settings': 'réglages',
      'jfso.records': 'records',
      'jfso.look': 'style du jeu',
      'jfso.looks': 'styles enregistrés',
      'jfso.drafts': 'brouillons',
      pictures: 'images des styles',
    },
    replays: (count) => `parties (${count})`,
    record: (title) => `record (${title})`,
    keys: (command) => `touches (${command})`,
    notStored: (list) => `Impossible d’enregistrer\u00a0: ${list}. Gardez le fichier, et réimportez-le plus tard.`,
    unknown: (list) => `Ignoré, car inconnu de cette version\u00a0: ${list}.`,
    kept: (list) => `Gardé comme ici\u00a0: ${list}.`,
    taken: (list) => `Repris de la sauvegarde\u00a0: ${list}.`,
  },
  restored: 'Sauvegarde restaurée.',
  added: (count) => `Parties ajoutées\u00a0: ${count}.`,
  known: (count) => `Déjà là\u00a0: ${count}.`,
  inFile: (name, problem) => `${name}\u00a0: ${problem}`,
  unreadable,
} satisfies typeof en;
