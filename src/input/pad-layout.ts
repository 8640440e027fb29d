/** Buttons of the standard mapping. */
export const Pad = { A: 0, B: 1, Select: 8, Start: 9, Up: 12, Down: 13, Left: 14, Right: 15 } as const;

/**
 * What the standard mapping has no number for is numbered on from its buttons. These numbers are stored.
 * From FIRST_EXTRA come buttons 12 to 15 of a pad with another mapping, which are not its d-pad.
 * From FIRST_AXIS come the two ends of each axis after the left stick's, the negative one first.
 */
export const FIRST_EXTRA = 32;
export const FIRST_AXIS = 36;
export const STICK_AXES = 2;

const BUTTONS = 31;
const AXES = 15;
const D_PAD_BITS = 0b1111 << Pad.Up;
/** An axis presses past the first, and releases inside the second. */
const AXIS_PRESS = 0.55;
const AXIS_RELEASE = 0.4;
/** Where a pad with another mapping has its d-pad: on a pair of axes, or on one as a hat. */
const D_PAD_X = 6;
const D_PAD_Y = 7;
const HAT = 9;
/** A hat's eight positions run clockwise from up, evenly from -1 to 1. Any other value is its rest. */
const HAT_BITS = [
  [Pad.Up],
  [Pad.Up, Pad.Right],
  [Pad.Right],
  [Pad.Right, Pad.Down],
  [Pad.Down],
  [Pad.Down, Pad.Left],
  [Pad.Left],
  [Pad.Left, Pad.Up],
].map((buttons) => buttons.reduce<number>((bits, button) => bits | (1 << button), 0));

/** One way to read a pad, as a bit for each button that is down. Bit 0 is button `first`. */
export interface PadSource {
  first: number;
  byStick: boolean;
  /** An axis may rest at one end, as a trigger does, so it counts only once it has been seen to leave it. */
  mayRestPressed: boolean;
  read(pad: Gamepad, before: number): number;
}

export function isStandard(pad: Gamepad): boolean {
  return pad.mapping !== '';
}

function tiltBit(tilt: number, across: number, bit: number, before: number): number {
  const wasDown = (before & (1 << bit)) !== 0;
  return (wasDown ? tilt > AXIS_RELEASE : tilt > AXIS_PRESS && tilt >= Math.abs(across)) ? 1 << bit : 0;
}

/** A stick presses only the direction that it leans to most; a d-pad presses both of a diagonal. */
function directionBits({ axes }: Gamepad, xAxis: number, yAxis: number, isStick: boolean, before: number): number {
  const x = axes[xAxis] ?? 0;
  const y = axes[yAxis] ?? 0;
  return (
    tiltBit(-x, isStick ? y : 0, Pad.Left, before) |
    tiltBit(x, isStick ? y : 0, Pad.Right, before) |
    tiltBit(-y, isStick ? x : 0, Pad.Up, before) |
    tiltBit(y, isStick ? x : 0, Pad.Down, before)
  );
}

function hatBits({ axes }: Gamepad): number {
  const position = ((axes[HAT] ?? 0) + 1) * 3.5;
  return Math.abs(position - Math.round(position)) < 0.1 ? (HAT_BITS[Math.round(position)] ?? 0) : 0;
}

function pressedBits({ buttons }: Gamepad): number {
  let bits = 0;
  for (let button = 0; button < Math.min(buttons.length, BUTTONS); button++)
    if (buttons[button].pressed) bits |= 1 << button;
  return bits;
}

/** A pad with two axes and no more has no stick: they are its d-pad. */
function hasStick(pad: Gamepad): boolean {
  return isStandard(pad) || pad.axes.length > STICK_AXES;
}

function axisBits(pad: Gamepad, before: number): number {
  let bits = 0;
  for (let axis = STICK_AXES; axis < Math.min(pad.axes.length, AXES); axis++) {
    if (!isStandard(pad) && (axis === D_PAD_X || axis === D_PAD_Y || axis === HAT)) continue;
    const bit = 2 * (axis - STICK_AXES);
    bits |= tiltBit(-pad.axes[axis], 0, bit, before) | tiltBit(pad.axes[axis], 0, bit + 1, before);
  }
  return bits;
}

function axisDPadBits(pad: Gamepad, before: number): number {
  if (isStandard(pad)) return 0;
  if (!hasStick(pad)) return directionBits(pad, 0, 1, false, before);
  return directionBits(pad, D_PAD_X, D_PAD_Y, false, before) | hatBits(pad);
}

const PLAIN = { first: 0, byStick: false, mayRestPressed: false };

/** A poll cannot tell the order of its changes. They are sent in this order, so that directions go first. */
export const PAD_SOURCES: readonly PadSource[] = [
  { ...PLAIN, mayRestPressed: true, read: axisDPadBits },
  { ...PLAIN, read: (pad) => pressedBits(pad) & (isStandard(pad) ? ~0 : ~D_PAD_BITS) },
  { ...PLAIN, first: FIRST_EXTRA, read: (pad) => (isStandard(pad) ? 0 : (pressedBits(pad) & D_PAD_BITS) >> Pad.Up) },
  { ...PLAIN, first: FIRST_AXIS, mayRestPressed: true, read: axisBits },
  { ...PLAIN, byStick: true, read: (pad, before) => (hasStick(pad) ? directionBits(pad, 0, 1, true, before) : 0) },
];

/** The number that the pad itself gives to a button, which is not one of an axis. */
export function ownNumberOf(button: number): number {
  return button >= FIRST_EXTRA && button < FIRST_AXIS ? button - FIRST_EXTRA + Pad.Up : button;
}
