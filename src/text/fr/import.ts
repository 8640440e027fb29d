import type en from '../en/import.ts';
import { presetFaults } from './shaders.ts';

export default {
  refusals: (detail, limits) => ({
    largeFile: `Il est trop grand\u00a0: un fichier peut faire ${limits.maxMegabytes}\u00a0Mo au plus.`,
    largeShader: `Il est trop grand\u00a0: un shader peut compter ${limits.maxChars.toLocaleString('fr')} caractères au plus.`,
    binary: 'Ce n’est pas du texte\u00a0: il contient des octets nuls.',
    newerLook: 'C’est un style d’un JF/So plus récent.',
    damagedLook: 'C’est un style, mais un de ses shaders ou une de ses images manque, ou est abîmé.',
    empty: 'Il est vide.',
    json: 'Son JSON est abîmé ou tronqué. Vérifiez qu’il a été copié en entier.',
    notShadertoy: 'C’est du JSON, mais sans shader Shadertoy\u00a0: il n’a pas de «\u00a0renderpass\u00a0».',
    badPass: `Sa passe ${detail} manque, figure deux fois, n’a pas de code ou est d’un type inconnu.`,
    ...presetFaults(detail),
    presetMissing: `Il lui manque ces fichiers\u00a0: ${detail}. Donnez-les avec lui, ou donnez un dossier qui les contient tous.`,
    presetCircle: `Il nomme trop de fichiers, ou ses fichiers se nomment l’un l’autre sans fin, à ${detail}.`,
  }),
  inputs: {
    texture: 'une image de Shadertoy',
    cubemap: 'une cubemap de Shadertoy',
    video: 'une vidéo',
    webcam: 'la webcam',
    music: 'de la musique',
    mic: 'le micro',
    other: 'une entrée absente du fichier',
  },
  standIn: (channel, input, name) => `${channel} était ${input}. Notre «\u00a0${name}\u00a0» en tient lieu.`,
  unbound: (channel, input) => `${channel} était ${input}, et reste sans source.`,
  comments: 'Il était trop long avec ses commentaires\u00a0: seuls ceux du haut de chaque fichier sont gardés.',
  sound: 'La passe Sound est laissée de côté. Elle ne change pas l’image.',
} satisfies typeof en;
