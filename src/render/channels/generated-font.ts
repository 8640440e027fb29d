/**
 * Each glyph is strokes through points, and each point two digits: a column from 0 to 4, and a height from 0 to 9.
 * The baseline is at 2, small letters reach 6, and capitals 8.
 */
const STROKES: Record<string, string> = {
  '!': '2824 2222',
  '"': '1816 3836',
  '#': '1218 3238 0444 0646',
  $: '473818070615354443321203 2921',
  '%': '0248 0818170708 3343423233',
  '&': '4206071828372604031222 2244',
  "'": '2826',
  '(': '39272331',
  ')': '19272311',
  '*': '2723 0644 0446',
  '+': '2723 0545',
  ',': '232211',
  '-': '0545',
  '.': '2222',
  '/': '0248',
  '0': '120307183847433212 1436',
  '1': '162822 1242',
  '2': '07183847460242',
  '3': '07183847463525 354443321203',
  '4': '32380444',
  '5': '480805354443321203',
  '6': '38180703123243443505',
  '7': '084812',
  '8': '15060718384746351504031232434435',
  '9': '12324347381807061545',
  ':': '2626 2222',
  ';': '2626 232211',
  '<': '470543',
  '=': '0646 0444',
  '>': '074503',
  '?': '07183847462524 2222',
  '@': '4212030718384744242646',
  A: '022842 1434',
  B: '02083847463505 3544433202',
  C: '4738180703123243',
  D: '02082846442202',
  E: '48080242 0535',
  F: '480802 0535',
  G: '47381807031232434525',
  H: '0208 4248 0545',
  I: '1838 2822 1232',
  J: '4843321203',
  K: '0208 4804 1542',
  L: '080242',
  M: '0208254842',
  N: '02084248',
  O: '120307183847433212',
  P: '02083847463505',
  Q: '120307183847433212 2441',
  R: '02083847463505 2542',
  S: '473818070615354443321203',
  T: '0848 2822',
  U: '080312324348',
  V: '082248',
  W: '0812253248',
  X: '0248 0842',
  Y: '082548 2522',
  Z: '08480242',
  '[': '39191131',
  '\\': '0842',
  ']': '19393111',
  '^': '062846',
  _: '0141',
  '`': '1827',
  a: '16364542 441403123243',
  b: '0802 0516364543321203',
  c: '4536160503123243',
  d: '4842 4536160503123243',
  e: '044445361605031242',
  f: '48382722 0646',
  g: '46413010 4536160503123243',
  h: '0802 0516364542',
  i: '162622 1232 2828',
  j: '2636312010 3838',
  k: '0802 4603 2442',
  l: '182822 1232',
  m: '0206 05162522 25364542',
  n: '0206 0516364542',
  o: '120305163645433212',
  p: '0600 0516364543321203',
  q: '4640 4536160503123243',
  r: '0206 04263645',
  s: '4616051434433202',
  t: '18132242 0646',
  u: '0603123243 4642',
  v: '062246',
  w: '0612243246',
  x: '0246 0642',
  y: '0622 461000',
  z: '06460242',
  '{': '39282615242231',
  '|': '2921',
  '}': '19282635242211',
  '~': '05163445',
  '\u0004': '0343470703',
  '\u0005': '03450703',
  '\u0002': '43054743',
  '\u0006': '1317 3337',
  '\u0010': '4505 270523',
  '\u0011': '2228 062846',
  '\u0012': '0545 274523',
  '\u0013': '2822 042244',
  '°': '1828271718',
  '±': '2824 0646 0242',
  '×': '0347 0743',
};
const CELLS = 16;
/** In cells. A line of text steps by half a cell. */
const GLYPH = { left: 0.34, colWidth: 0.08, bottom: 0.91, rowHeight: 0.085, halfStroke: 0.036 };

type Segment = [x: number, y: number, dx: number, dy: number];

/** An accented letter is drawn without its accent. */
function segmentsOf(code: number): Segment[] {
  const strokes = STROKES[String.fromCharCode(code).normalize('NFD')[0]]?.split(' ') ?? [];
  return strokes.flatMap((stroke) => {
    const points = (stroke.match(/../g) ?? []).map(([col, row]) => [
      GLYPH.left + Number(col) * GLYPH.colWidth,
      GLYPH.bottom - Number(row) * GLYPH.rowHeight,
    ]);
    return points.slice(1).map(([x, y], at): Segment => [x, y, points[at][0] - x, points[at][1] - y]);
  });
}

/**
 * Latin-1 in 16 rows of 16, as Shadertoy lays out its font. Red is the glyph, green and blue point away from it,
 * and alpha is 0.5 plus the distance to its outline, in cells.
 */
export function fontAtlas(size: number): Uint8Array {
  const cellPx = size / CELLS;
  const texels = new Uint8ClampedArray(size * size * 4);
  for (let code = 0; code < CELLS * CELLS; code++) {
    const segments = segmentsOf(code);
    const corner = Math.floor(code / CELLS) * cellPx * size + (code % CELLS) * cellPx;
    for (let texel = 0; texel < cellPx * cellPx; texel++) {
      const [col, row] = [texel % cellPx, Math.floor(texel / cellPx)];
      let [nearest, awayX, awayY] = [1, 0, 0];
      for (const segment of segments) {
        const x = (col + 0.5) / cellPx - segment[0];
        const y = (row + 0.5) / cellPx - segment[1];
        const along = (x * segment[2] + y * segment[3]) / (segment[2] ** 2 + segment[3] ** 2) || 0;
        const offX = x - segment[2] * Math.min(Math.max(along, 0), 1);
        const offY = y - segment[3] * Math.min(Math.max(along, 0), 1);
        const distance = Math.sqrt(offX * offX + offY * offY);
        if (distance >= nearest) continue;
        nearest = distance;
        awayX = offX / distance || 0;
        awayY = offY / distance || 0;
      }
      const outside = nearest - GLYPH.halfStroke;
      const at = (corner + row * size + col) * 4;
      texels[at] = (0.5 - outside * cellPx) * 255;
      texels[at + 1] = (1 + awayX) * 127.5;
      texels[at + 2] = (1 + awayY) * 127.5;
      texels[at + 3] = (0.5 + outside) * 255;
    }
  }
  return new Uint8Array(texels.buffer);
}
