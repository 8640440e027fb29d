import type en from '../en/ttc.ts';

export default {
  title: 'Importer de TETR.IO',
  about: (file) => `Ce que ${file} changerait. Ses touches valent en moderne et en duel.`,
  unchanged: (file) => `Vos réglages sont déjà ceux de ${file}.`,
  columns: ['Réglage', 'Avant', 'Après'],
  rules: 'Règles',
  kicks: 'Rebonds',
  keyOf: (command) => `Touche\u00a0: ${command}`,
  on: 'Oui',
  off: 'Non',
  noKey: 'Aucune',
  takeRules: ['Jouer aussi en moderne avec SRS+, comme dans TETR.IO'],
  leftOut: {
    title: 'Non repris',
    unknownKey: (key, command) => `${command}\u00a0: ${key} n’est pas une touche utilisable ici.`,
    sharedKey: (key, command) => `${command}\u00a0: ${key} sert déjà à autre chose.`,
    noKey: (command) => `${command}\u00a0: le fichier n’a pas de touche. Vous gardez celles qu’il laisse libres.`,
    initialModes: 'Ses IRS et IHS n’ont pas d’équivalent exact\u00a0: ici, pivot et réserve se règlent ensemble.',
    rest: 'Le son, l’image, et les touches du chat, des cibles et des menus ne sont pas repris. Les boutons de votre manette restent.',
  },
  cancel: 'Annuler',
  accept: 'Importer',
  imported: 'Vos réglages de TETR.IO sont importés.',
  oneAtATime: 'Déposez votre configuration TETR.IO (.ttc) seule. Rien n’a changé.',
  inRound: 'Importez votre configuration entre deux manches. Rien n’a changé.',
  refused: (file, fault) => `${file} ${fault} Rien n’a changé.`,
  faults: {
    font: 'est une collection de polices, pas une configuration TETR.IO.',
    backup: 'est une sauvegarde JF/So. Importez-la sur la page Parties.',
    replay: 'est une partie JF/So. Importez-la sur la page Parties.',
    shader: 'est un shader ou un style. Ouvrez-le dans le labo.',
    ownFile: 'est un fichier de JF/So, pas une configuration TETR.IO.',
    tetrioReplay: 'est une partie de TETR.IO, que JF/So ne lit pas. La configuration est le .ttc de ses réglages.',
    picture: 'est une image, pas une configuration TETR.IO.',
    empty: 'est vide.',
    large: (megabytes) => `est trop gros pour une configuration TETR.IO\u00a0: la limite est de ${megabytes}\u00a0Mo.`,
    broken: 'est endommagé ou tronqué\u00a0: ce n’est pas du JSON valide.',
    otherJson: 'est du JSON, mais pas une configuration TETR.IO\u00a0: il n’a pas de «\u00a0handling\u00a0».',
    other: 'n’est pas une configuration TETR.IO\u00a0: ce n’est pas du JSON.',
    unreadable: 'est illisible. C’est peut-être un dossier.',
    field: (field, value, range) =>
      value === undefined
        ? `n’a pas de «\u00a0${field}\u00a0».`
        : `a ${value} pour «\u00a0${field}\u00a0», ${range ? `qui doit aller de ${range[0]} à ${range[1]}` : 'ce qui n’est pas valide'}.`,
  },
} satisfies typeof en;
