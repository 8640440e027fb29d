export default {
  about: {
    sprint: 'Clear the lines as fast as you can.',
    cheese: 'Dig down through the grey rows.',
    finesse: 'Waste a key, and the piece comes again until it is right.',
  },
  lines: (count: string) => `${count} lines`,
  rows: (count: string) => `${count} rows`,
  noRecord: 'No record yet',
  fault: {
    title: 'Again',
    presses: (made: number, fewest: number) =>
      `${made} ${made === 1 ? 'press' : 'presses'}, where ${fewest === 0 ? 'none was needed' : `${fewest} will do`}`,
    tap: 'tap',
    hold: 'hold to wall',
    drop: 'drop',
    drag: 'drag',
    toWall: 'drag to wall',
    touch: 'tap',
    tapLeft: 'tap left',
    flick: 'flick',
  },
};
