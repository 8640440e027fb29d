import { STEP_SECONDS } from './score.ts';

/** Lengths with no common factor, so that their echoes never pile up. */
const REVERB_SECONDS = [0.0437, 0.0593, 0.0719, 0.0887];
const REVERB_FEEDBACK = 0.84;
const ECHO_STEPS = 3;
const ECHO_FEEDBACK = 0.4;
/** The Q of a low-pass or high-pass filter is in decibels, and this one has no peak. */
export const FLAT_Q = -3;

/** A soft clipper: linear below `knee`, and inputs up to `headroom` stay under `ceiling`. */
const LIMITER = { knee: 0.7, ceiling: 0.98, headroom: 4, points: 2049 };

/** Where the instruments send their sound. */
export interface Mixer {
  dry: AudioNode;
  /** Dips under each kick. */
  ducked: GainNode;
  echo: AudioNode;
  reverb: AudioNode;
}

/** Connects each to the next, and returns the last. */
export function chain<T extends AudioNode>(...nodes: [...AudioNode[], T]): T {
  return nodes.reduce((from, to) => from.connect(to)) as T;
}

/** Four delays that feed each other through a Householder matrix. A convolver would hold up a frame as it is set up. */
function createReverb(audio: BaseAudioContext, output: AudioNode): AudioNode {
  const mono = { channelCount: 1, channelCountMode: 'explicit' } as const;
  const input = new BiquadFilterNode(audio, { type: 'highpass', frequency: 300, Q: FLAT_Q, ...mono });
  const sum = new GainNode(audio, { gain: -2 / REVERB_SECONDS.length });
  const sides = new ChannelMergerNode(audio, { numberOfInputs: 2 });
  REVERB_SECONDS.forEach((delayTime, index) => {
    const delay = new DelayNode(audio, { delayTime });
    const damping = new BiquadFilterNode(audio, { frequency: 4500, Q: FLAT_Q });
    const fed = chain(input, delay, damping, new GainNode(audio, { gain: REVERB_FEEDBACK }));
    chain(fed, sum, delay);
    fed.connect(delay);
    fed.connect(sides, 0, index % 2);
  });
  sides.connect(output);
  return input;
}

/** Dotted eighths that go from side to side. */
function createEcho(audio: BaseAudioContext, output: AudioNode): AudioNode {
  const mono = { channelCount: 1, channelCountMode: 'explicit' } as const;
  const input = new BiquadFilterNode(audio, { frequency: 3000, Q: FLAT_Q, ...mono });
  const sides = new ChannelMergerNode(audio, { numberOfInputs: 2 });
  const [left, right] = [0, 1].map(() => new DelayNode(audio, { delayTime: ECHO_STEPS * STEP_SECONDS }));
  const fade = (): GainNode => new GainNode(audio, { gain: Math.sqrt(ECHO_FEEDBACK) });
  chain(input, left, fade(), right, fade(), input);
  left.connect(sides, 0, 0);
  right.connect(sides, 0, 1);
  sides.connect(output);
  return input;
}

export function createMixer(audio: BaseAudioContext, output: AudioNode): Mixer {
  const dry = new BiquadFilterNode(audio, { type: 'highpass', frequency: 30, Q: FLAT_Q });
  const ducked = new GainNode(audio);
  chain(ducked, dry, output);
  return { dry, ducked, echo: createEcho(audio, ducked), reverb: createReverb(audio, ducked) };
}

/**
 * Puts a soft limiter between `output` and the speakers, for when loud effects meet loud music.
 * A compressor would delay every key's sound by its look-ahead.
 */
export function limit(output: AudioNode): void {
  const audio = output.context;
  const { knee, ceiling, headroom, points } = LIMITER;
  const curve = Float32Array.from({ length: points }, (_, index) => {
    const sample = headroom * ((2 * index) / (points - 1) - 1);
    const over = Math.abs(sample) - knee;
    return over <= 0 ? sample : Math.sign(sample) * (knee + (ceiling - knee) * Math.tanh(over / (ceiling - knee)));
  });
  output.disconnect(audio.destination);
  chain(output, new GainNode(audio, { gain: 1 / headroom }), new WaveShaperNode(audio, { curve }), audio.destination);
}
