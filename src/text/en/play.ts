import type { OptionError } from '../../engine/option-kinds.ts';
import type { ModeName } from '../../engine/rules/modes.ts';
import type { RulesName } from '../../engine/rules/rule-sets.ts';

export default {
  ready: {
    rules: 'Rules',
    mode: 'Mode',
    about: {
      neon: 'A fair deal and forgiving turns.',
      classic: 'Any piece, any time. Strict turns.',
      modern: 'Hold, hard drop, spins and combos.',
      versus: 'The rules of a match, alone.',
      marathon: 'Last as long as you can.',
      sprint: 'Clear 40 lines, fast.',
      ultra: 'Score for two minutes.',
      zen: 'No end and no hurry.',
      cheese: 'Dig out the grey rows, fast.',
      finesse: '40 lines, with no wasted key.',
    } satisfies Record<RulesName | ModeName, string>,
    noRecord: 'Too high for a record.',
    start: 'Start',
    space: 'Space',
    challenge: 'Challenge from a link',
    leave: 'Leave it',
  },
  pause: { paused: 'Paused', resume: 'Resume' },
  results: {
    over: 'Game over',
    finished: 'Finished',
    again: 'Play again',
    faults: 'Finesse faults',
    quads: 'Quads',
    spins: 'T-spins',
    combo: 'Best combo',
    record: 'New record',
    assisted: 'A set-up or practice game sets no record.',
    highLevel: (most: number) => `A record must start at level ${most} or below.`,
    paused: (count: number, most: number) => `Paused ${count} times: a record allows ${most}.`,
    lagged: 'Slow frames held this game back, so it sets no record.',
  },
  keysCard: {
    title: { keys: 'Keys', pad: 'Gamepad', touch: 'Touch' },
    gestures: { move: 'Move', drag: 'Drag', turn: 'Rotate', tap: 'Tap', drop: 'Drop', down: 'Flick ↓', up: 'Flick ↑' },
  },
  /** By `event.code`, modifier or side. A key that is left out is shown by its code. */
  keyNames: {
    Control: 'Ctrl',
    Escape: 'Esc',
    Left: 'L',
    Right: 'R',
    Numpad: 'Num',
    PageUp: 'Page ↑',
    PageDown: 'Page ↓',
    ContextMenu: 'Menu',
  } as Record<string, string>,
  padNames: { button: 'Button', axis: 'Axis' },
  overlay: {
    title: 'Frame times',
    rate: 'Refresh rate',
    drawn: 'Drawn',
    missed: 'Missed frames',
    latency: 'Key to frame',
    resolution: 'Resolution',
  },
  mute: 'Mute',
  practice: 'Practice',
  resume: 'Resume game',
  watch: 'Replay',
  resumed: 'Your unfinished game is back.',
  backdropFrozen: 'The backdrop is held still to save frames. To keep it moving, set Display to High.',
  badParameter: (name: string, { message }: OptionError) =>
    `The link’s “${name}” was ignored: ${message.replace(/^.*?": /, '')}.`,
};
