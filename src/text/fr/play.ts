import type { Expected } from '../../engine/option-kinds.ts';
import type en from '../en/play.ts';

function reasonOf(expected: Expected): string {
  switch (expected.kind) {
    case 'choice':
      return `il faut une valeur parmi ${expected.choices.join(', ')}`;
    case 'integer':
      return expected.most ? `il faut un entier de 1 à ${expected.most}` : 'il faut un entier';
    case 'letters':
      return `il faut des lettres parmi IJLOSTZ, ${expected.most} au plus`;
    case 'rows':
      return `il faut ${expected.most} rangées au plus`;
    case 'row':
      return `la rangée ${expected.row} doit avoir 10 caractères parmi .xIJLOSTZ`;
  }
}

export default {
  ready: {
    rules: 'Règles',
    mode: 'Mode',
    about: {
      neon: 'Tirage équitable, pivots souples.',
      classic: 'Tirage au hasard, pivots stricts.',
      modern: 'Réserve, chute, spins et combos.',
      versus: 'Les règles du duel, en solo.',
      marathon: 'Tenez le plus longtemps.',
      sprint: (lines) => `Faites ${lines} ligne${lines === '1' ? '' : 's'}, vite.`,
      ultra: 'Marquez en deux minutes.',
      zen: 'Sans fin et sans hâte.',
      cheese: 'Creusez les lignes grises, vite.',
      finesse: '40 lignes, sans touche de trop.',
    },
    noRecord: 'Trop haut pour un record.',
    start: 'Commencer',
    space: 'Espace',
    challenge: 'Défi reçu par lien',
    leave: 'Le quitter',
  },
  pause: { paused: 'Pause', resume: 'Reprendre' },
  results: {
    over: 'Partie finie',
    finished: 'Terminé',
    again: 'Rejouer',
    faults: 'Finesse',
    quads: 'Quadruples',
    spins: 'T-spins',
    combo: 'Meilleur combo',
    record: 'Nouveau record',
    assisted: 'Une partie préparée ou d’entraînement ne compte pas pour un record.',
    highLevel: (most) => `Un record doit commencer au niveau\u00a0${most} au plus.`,
    paused: (count, most) => `${count}\u00a0pauses\u00a0: un record en permet ${most}.`,
    lagged: 'Des images lentes ont ralenti cette partie\u00a0: elle ne compte pas pour un record.',
  },
  keysCard: {
    title: { keys: 'Touches', pad: 'Manette', touch: 'Gestes' },
    gestures: {
      move: 'Déplacer',
      drag: 'Glisser',
      turn: 'Pivoter',
      tap: 'Toucher',
      drop: 'Chute',
      down: 'Balayer ↓',
      up: 'Balayer ↑',
    },
  },
  keyNames: {
    Control: 'Ctrl',
    Escape: 'Échap',
    Space: 'Espace',
    Shift: 'Maj',
    Enter: 'Entrée',
    Left: 'G',
    Right: 'D',
    Backspace: 'Retour',
    Delete: 'Suppr',
    Insert: 'Inser',
    Home: 'Début',
    End: 'Fin',
    PageUp: 'Page ↑',
    PageDown: 'Page ↓',
    CapsLock: 'Verr. maj',
    NumLock: 'Verr. num',
    ScrollLock: 'Arrêt défil',
    PrintScreen: 'Impr. écran',
    ContextMenu: 'Menu',
    Numpad: 'Pavé',
  },
  padNames: { button: 'Bouton', axis: 'Axe' },
  overlay: {
    title: 'Durée des images',
    rate: 'Fréquence',
    drawn: 'Dessinées',
    missed: 'Images ratées',
    latency: 'Touche à image',
    resolution: 'Résolution',
  },
  mute: 'Couper le son',
  drills: 'Exercices',
  practice: 'Entraînement',
  resume: 'Reprendre',
  race: 'Défier',
  progress: 'Progrès',
  share: 'Copier le lien',
  watch: 'Revoir',
  resumed: 'Votre partie inachevée est de retour.',
  backdropFrozen: 'Le décor est figé pour gagner des images. Pour l’animer, réglez Image sur Élevés.',
  badParameter: (name, { expected }) =>
    `Le paramètre «\u00a0${name}\u00a0» du lien a été ignoré\u00a0: ${expected ? reasonOf(expected) : 'sa valeur est incorrecte'}.`,
} satisfies typeof en;
