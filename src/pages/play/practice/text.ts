import type { Translated } from '../../../ui/language.ts';
import { notify } from '../../../ui/notices.tsx';
import type { Refusal } from './practice.ts';

const en = {
  title: 'Practice',
  about: 'Nothing here counts as a record.',
  tools: { undo: 'Undo', redo: 'Redo', askHint: 'Hint', toggleGravity: 'Gravity' },
  play: 'Play',
  pause: 'Pause and edit',
  leave: 'Leave practice',
  brush: 'Paint the board',
  brushHint: 'While paused, draw on the well. Drawing over the same colour erases.',
  marks: { '#': 'Grey', '.': 'Empty' } as Record<string, string>,
  cell: (row: number, col: number, mark: string) => `Board, row ${row}, column ${col}: ${mark}`,
  clear: 'Clear',
  queue: 'Queue',
  queueLabel: 'Pieces, starting with the one in play',
  queueHint: 'Random pieces follow the last.',
  queueProblem: 'Use only the letters I, J, L, O, S, T and Z.',
  backspace: 'Remove the last piece',
  none: 'None',
  apply: 'Apply',
  link: 'Link',
  fumen: 'Fumen',
  fumenHere: 'This position',
  fumenOther: 'A fumen or its link, to import',
  copy: 'Copy',
  importFumen: 'Import',
  page: (count: number) => `Page, of ${count}`,
  fumenFaults: {
    'not-fumen': 'This is not a fumen: one begins with v115@.',
    version: 'Only fumen versions 115 and 110 can be read.',
    damaged: 'This fumen is truncated or damaged.',
    'too-large': 'This fumen is too large: the limit is 20,000 characters.',
    'too-tall': 'This page is taller than the well’s 20 rows.',
  },
  refusals: {
    'full-row': 'A row must keep at least one gap.',
    'no-room': 'That would leave no room for the first piece.',
  },
};

const fr: typeof en = {
  title: 'Entraînement',
  about: 'Rien ici ne compte pour un record.',
  tools: { undo: 'Annuler', redo: 'Rétablir', askHint: 'Conseil', toggleGravity: 'Gravité' },
  play: 'Jouer',
  pause: 'Pause et retouche',
  leave: 'Quitter l’entraînement',
  brush: 'Peindre le plateau',
  brushHint: 'En pause, dessinez dans le puits. Repasser de la même couleur efface.',
  marks: { '#': 'Gris', '.': 'Vide' },
  cell: (row, col, mark) => `Plateau, ligne ${row}, colonne ${col}\u00a0: ${mark}`,
  clear: 'Vider',
  queue: 'File',
  queueLabel: 'Pièces, à partir de celle en jeu',
  queueHint: 'Des pièces au hasard suivent la dernière.',
  queueProblem: 'N’utilisez que les lettres I, J, L, O, S, T et Z.',
  backspace: 'Retirer la dernière pièce',
  none: 'Vide',
  apply: 'Appliquer',
  link: 'Lien',
  fumen: 'Fumen',
  fumenHere: 'Cette position',
  fumenOther: 'Un fumen ou son lien, à importer',
  copy: 'Copier',
  importFumen: 'Importer',
  page: (count) => `Page, sur ${count}`,
  fumenFaults: {
    'not-fumen': 'Ce n’est pas un fumen\u00a0: un fumen commence par v115@.',
    version: 'Seules les versions 115 et 110 de fumen sont lues.',
    damaged: 'Ce fumen est tronqué ou endommagé.',
    'too-large': 'Ce fumen est trop grand\u00a0: la limite est de 20\u00a0000 caractères.',
    'too-tall': 'Cette page dépasse les 20 lignes du puits.',
  },
  refusals: {
    'full-row': 'Une ligne doit garder au moins un trou.',
    'no-room': 'La première pièce n’aurait plus de place.',
  },
};

export const TEXT: Translated<typeof en> = { en, fr };

/** Tells the user of a refusal, if there was one. Returns whether the set-up was made. */
export function isAccepted(refusal: Refusal | null): boolean {
  if (refusal) notify({ text: { en: en.refusals[refusal], fr: fr.refusals[refusal] }, brief: true });
  return !refusal;
}
