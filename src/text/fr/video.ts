import type en from '../en/video.ts';

export default {
  title: 'Exporter une vidéo',
  about:
    'Chaque image est dessinée en entier\u00a0: la vidéo en a 60 par seconde, quel que soit le temps qu’il faut. Elle est muette.',
  size: 'Taille',
  sizes: { hd: '720p', fullHd: '1080p', portrait: 'Portrait' },
  format: 'Format',
  from: 'Début (s)',
  length: 'Durée (s)',
  start: 'Exporter',
  cancel: 'Annuler',
  progress: (done, frames) => `Image ${done} sur ${frames}`,
  failures: {
    size: 'Ce navigateur ne peut pas dessiner une image aussi grande. Choisissez une taille plus petite.',
    context: 'Le contexte graphique a été perdu. Une taille plus petite peut marcher.',
    codec: (codecs) => `Ce navigateur n’a d’encodeur à cette taille pour aucun de ${codecs}. Essayez l’autre format.`,
    other: (cause) => `L’export a échoué\u00a0: ${cause}`,
  },
} satisfies typeof en;
