import { readTarget, type Target } from '../../../../bot/target.ts';

/** A page for each bag, with rows split by `/`. Grey is what the bags before have left. */
const PAGES = {
  tki: ['.......J../L..ZZ.SJJJ/LTTTZZSSOO/LLTIIIISOO'],
  albatross: ['I....SS.../ILLLSSTTTZ/ILJJJOOTZZ/I...JOO.Z.'],
  hachispin: [
    '......Z.../I....ZZ.../I.JJJZTTT./ILLLJOOTSS/IL...OOSS.',
    'JJ.....I../J....SSIOO/JTZZSS#IOO/#TTZZ##ILL/#T#######L/##...####L',
  ],
  dtCannon: [
    '....T...../...TTTI.../....SSIZZ./OO.SSLIJZZ/OO.LLLIJJJ',
    '..LL....SS/...LZZ.SSI/JJ.L#ZZOOI/J..####OOI/JTTT#####I/##T#######/##.#######',
    '..##....##/...###.###/##T#######/#TT#######/##T#######',
  ],
  pco: ['ILLL....SS/ILOO...SST/IJOO..ZZTT/IJJJ...ZZT'],
};

export type OpenerName = keyof typeof PAGES;
export const OPENER_NAMES = Object.keys(PAGES) as OpenerName[];

export function openerTarget(name: OpenerName): Target {
  const read = readTarget(PAGES[name].map((page) => ({ board: page.split('/'), piece: [] })));
  return (read as { target: Target }).target;
}
