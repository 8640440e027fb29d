import type { Translated } from './language.ts';

const en = {
  rules: { neon: 'Neon', classic: 'Classic', modern: 'Modern' },
  modes: { marathon: 'Marathon', sprint: 'Sprint', ultra: 'Ultra', zen: 'Zen' },
  commands: {
    left: 'Left',
    right: 'Right',
    softDrop: 'Soft drop',
    hardDrop: 'Hard drop',
    rotateCw: 'Rotate right',
    rotateCcw: 'Rotate left',
    rotate180: 'Rotate 180°',
    hold: 'Hold',
    pause: 'Pause',
    restart: 'Restart',
  },
  figures: {
    score: 'Score',
    level: 'Level',
    lines: 'Lines',
    time: 'Time',
    best: 'Best',
    pieces: 'Pieces',
    pps: 'Pieces/s',
    kpp: 'Keys/piece',
    faults: 'Finesse',
  },
  pages: { play: 'Play', replays: 'Replays', lab: 'Shader lab', bench: 'Benchmark' },
  next: 'Next',
  hold: 'Hold',
  close: 'Close',
  menu: 'Menu',
  settings: 'Settings',
};

const fr: typeof en = {
  rules: { neon: 'Néon', classic: 'Classique', modern: 'Moderne' },
  modes: { marathon: 'Marathon', sprint: 'Sprint', ultra: 'Ultra', zen: 'Zen' },
  commands: {
    left: 'Gauche',
    right: 'Droite',
    softDrop: 'Descente',
    hardDrop: 'Chute',
    rotateCw: 'Pivot à droite',
    rotateCcw: 'Pivot à gauche',
    rotate180: 'Demi-tour',
    hold: 'Réserve',
    pause: 'Pause',
    restart: 'Recommencer',
  },
  figures: {
    score: 'Score',
    level: 'Niveau',
    lines: 'Lignes',
    time: 'Temps',
    best: 'Record',
    pieces: 'Pièces',
    pps: 'Pièces/s',
    kpp: 'Touches/p.',
    faults: 'Finesse',
  },
  pages: { play: 'Jouer', replays: 'Parties', lab: 'Labo de shaders', bench: 'Banc d’essai' },
  next: 'Suivante',
  hold: 'Réserve',
  close: 'Fermer',
  menu: 'Menu',
  settings: 'Réglages',
};

/** The words that more than one page uses. */
export const NAMES: Translated<typeof en> = { en, fr };
