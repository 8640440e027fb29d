import type en from '../en/looks.ts';

export default {
  layers: { block: 'Blocs', backdrop: 'Décor' },
  saved: 'Style enregistré',
  none: 'Aucun',
  own: 'Du labo',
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
