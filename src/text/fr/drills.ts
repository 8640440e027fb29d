import type en from '../en/drills.ts';

export default {
  about: {
    sprint: 'Faites les lignes au plus vite.',
    cheese: 'Creusez des lignes grises percées d’un trou.',
    finesse: 'Une touche de trop, et la pièce est à refaire.',
  },
  lines: (count) => `${count} lignes`,
  rows: (count) => `${count} lignes`,
  noRecord: 'Pas encore de record',
  fault: {
    title: 'À refaire',
    presses: (made, fewest) => `${made} ${made === 1 ? 'appui' : 'appuis'} au lieu de ${fewest}`,
    tap: 'appuyer',
    hold: 'tenir au mur',
    drop: 'poser',
    drag: 'glisser',
    toWall: 'glisser au mur',
    touch: 'toucher',
    tapLeft: 'toucher à gauche',
    flick: 'balayer',
  },
} satisfies typeof en;
