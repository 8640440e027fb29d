export default {
  faults: 'Faults/100 pieces',
  range: 'Games shown',
  last: (count: number) => `Last ${count}`,
  average: (count: number) => `Average of ${count}`,
  slider: 'Game on the chart. Enter opens its replay',
  place: (number: string, count: string) => `Game ${number} of ${count}`,
  earlier: 'Earlier game',
  later: 'Later game',
  noRecord: 'Set no record',
  summary: (title: string, count: string, best: string, average: string) =>
    `${title}. Games: ${count}. Best: ${best}. Recent average: ${average}.`,
  change: (change: string) => `Change in the average: ${change}.`,
  oneGame: 'One game so far. Play another to see a trend.',
  noFigure: 'No game has this figure yet.',
  none: 'Nothing to chart yet',
  noneHint: 'Each game that could set a record becomes a point here, with your best and your average.',
  measuring: 'Counting keys and faults in older games, once…',
  leftOut: (count: string) =>
    `Games left out: ${count}. Like records, the chart skips practice, imports, timed games cut short and games that missed a record’s conditions.`,
};
