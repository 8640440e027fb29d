import { expect, test } from 'vitest';
import { layOutMatch } from '../../../src/ui/match/layout.ts';

const SIZES = [
  [320, 460],
  [390, 844],
  [568, 320],
  [768, 1024],
  [1280, 720],
  [3440, 1440],
];
const SEATINGS = [
  { players: 2, people: 2 },
  ...[2, 3, 4, 5, 6, 7, 8].flatMap((players) => [0, 1].map((people) => ({ players, people }))),
];

/** A well with the rows where pieces appear, and each of its previews. */
function boxesOf({ well, hold, next }) {
  const box = ({ xPx, yPx, cellPx }, cols, top, bottom) => [
    xPx,
    yPx + top * cellPx,
    xPx + cols * cellPx,
    yPx + bottom * cellPx,
  ];
  return [box(well, 10, -2, 20), ...(next.length ? [hold, ...next] : []).map((place) => box(place, 4, 0, 2))];
}

test.each(SIZES)('at %i by %i, every well and preview is on screen and clear of the others', (widthPx, heightPx) => {
  for (const seating of SEATINGS.flatMap((one) => [false, true].map((hasButtons) => ({ ...one, hasButtons })))) {
    const layouts = layOutMatch({ widthPx, heightPx, density: 1 }, seating);
    const boxes = layouts.flatMap(boxesOf);
    const overlap = (a, b) => a !== b && a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
    const isOff = ([left, top, right, bottom]) => left < 0 || top < 0 || right > widthPx || bottom > heightPx;
    const faults = boxes.filter((box) => isOff(box) || boxes.some((other) => overlap(box, other)));
    expect([layouts.length, faults], JSON.stringify(seating)).toEqual([seating.players, []]);
  }
});

test('on an upright phone the bot’s well is small, and two people’s are alike', () => {
  const cells = (people) =>
    layOutMatch({ widthPx: 360, heightPx: 640, density: 1 }, { players: 2, people }).map(({ well }) => well.cellPx);
  expect([cells(1), cells(2)]).toEqual([
    [25, 6],
    [12, 12],
  ]);
});
