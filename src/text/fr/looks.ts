import type en from '../en/looks.ts';

export default {
  layers: { block: 'Blocs', backdrop: 'Décor' },
  saved: 'Style enregistré',
  none: 'Aucun',
  own: 'Du labo',
  noRoom:
    'Le style n’a pas changé\u00a0: le stockage est trop plein pour garder l’ancien. Supprimez un brouillon dans le labo.',
  presets: {
    neon: 'Néon',
    glass: 'Verre',
    crt: 'Cathodique',
    hologram: 'Hologramme',
    contrast: 'Contraste',
    jewel: 'Joyau',
    starter: 'Premiers pas',
    aurora: 'Aurore',
    nebula: 'Nébuleuse',
    tunnel: 'Tunnel',
  },
} satisfies typeof en;
