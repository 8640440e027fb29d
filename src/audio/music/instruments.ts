// Each instrument is one voice whose oscillators run all the time. A note only schedules its parameters, so it makes
// no nodes, and each change is a glide from wherever the last one was, so it cannot click.
import { createRandom, nextBelow } from '../../engine/random.ts';
import type { Instrument, Note } from './arrangement.ts';
import { chain, createMixer, FLAT_Q, type Mixer } from './mixer.ts';
import { hertzOf, STEP_SECONDS } from './score.ts';

/** Every instrument's level is in this unit, which leaves the peaks of all together under full scale. */
const LEVEL = 0.6;
const NOISE = { seconds: 1, level: 1 / 32 };

/** `brightness` is from 0 to 1, and opens the filters. */
type Voice = (note: Note, atSeconds: number, brightness: number) => void;

export interface Instruments {
  play: Voice;
  stop(atSeconds: number): void;
}

/** What the voices are built from. */
interface Parts extends Mixer {
  audio: BaseAudioContext;
  noise: AudioNode;
  oscillator(type: OscillatorType, detune?: number): OscillatorNode;
}

/** Time constants in seconds, but for `sustain`, a share of the peak. */
interface Shape {
  attack: number;
  decay: number;
  sustain: number;
  release: number;
}

/** The share of a note's steps for which it is held. */
const GATE = 0.85;

function envelope(param: AudioParam, peak: number, at: number, steps: number, shape: Shape): void {
  const endAt = at + steps * STEP_SECONDS * GATE;
  param.setTargetAtTime(peak, at, shape.attack);
  param.setTargetAtTime(peak * shape.sustain, Math.min(at + 4 * shape.attack, endAt), shape.decay);
  param.setTargetAtTime(0, endAt, shape.release);
}

/** Jumps to `from`, then glides to `to`. */
function sweep(param: AudioParam, from: number, to: number, at: number, timeConstant: number): void {
  param.setValueAtTime(from, at).setTargetAtTime(to, at, timeConstant);
}

function filter({ audio }: Parts, type: BiquadFilterType, frequency: number, Q = FLAT_Q): BiquadFilterNode {
  const node = new BiquadFilterNode(audio, { type, frequency, Q });
  // Coefficients for every sample are costly. Pitches need the full rate, or Chromium skips their sweeps.
  node.frequency.automationRate = 'k-rate';
  return node;
}

/** Sends `source` on through an amplifier that starts silent, and returns the way to play a note on it. */
function amplify(
  parts: Parts,
  source: AudioNode,
  level: number,
  shape: Shape,
  sends: Partial<Record<keyof Mixer, number>>,
): (note: Note, at: number) => void {
  const amplifier = chain(source, new GainNode(parts.audio, { gain: 0 }));
  for (const [bus, gain] of Object.entries(sends)) {
    chain(amplifier, new GainNode(parts.audio, { gain }), parts[bus as keyof Mixer]);
  }
  return ({ velocity, steps }, at) => envelope(amplifier.gain, LEVEL * level * velocity, at, steps, shape);
}

const struck = (decay: number, release = decay): Shape => ({ attack: 0.001, decay, sustain: 0, release });

function kick(parts: Parts): Voice {
  const tone = parts.oscillator('sine');
  const strike = amplify(parts, tone, 0.72, struck(0.13, 0.04), { dry: 1 });
  return (note, at) => {
    sweep(tone.frequency, 190, 50, at, 0.022);
    strike(note, at);
    parts.ducked.gain.setTargetAtTime(1 - 0.6 * note.velocity, at, 0.003).setTargetAtTime(1, at + 0.05, 0.08);
  };
}

/** Its noise is cut off before it dies away, as a gated reverb is. */
function snare(parts: Parts): Voice {
  const tone = parts.oscillator('triangle');
  const wires = chain(parts.noise, filter(parts, 'highpass', 500), filter(parts, 'lowpass', 7000));
  const rattle = amplify(parts, wires, 0.6, { ...struck(0.03, 0.012), sustain: 0.35 }, { dry: 1, reverb: 0.25 });
  const strike = amplify(parts, tone, 0.36, struck(0.045), { dry: 1 });
  return (note, at) => {
    sweep(tone.frequency, 260, 180, at, 0.015);
    rattle(note, at);
    strike(note, at);
  };
}

function cymbal(parts: Parts, hertz: number, level: number, shape: Shape, pan: number): Voice {
  const metal = chain(parts.noise, filter(parts, 'highpass', hertz, 2), filter(parts, 'lowpass', 12_000));
  return amplify(parts, chain(metal, new StereoPannerNode(parts.audio, { pan })), level, shape, { dry: 1 });
}

function tom(parts: Parts): Voice {
  const tone = parts.oscillator('triangle');
  const strike = amplify(parts, tone, 0.42, struck(0.12), { dry: 1, reverb: 0.4 });
  return (note, at) => {
    const hertz = hertzOf(note.pitches[0]);
    sweep(tone.frequency, 1.8 * hertz, hertz, at, 0.04);
    strike(note, at);
  };
}

/** A saw an octave above a sine: the saw carries on small speakers, and the sine on large ones. */
function bass(parts: Parts): Voice {
  const tones = [parts.oscillator('sine'), parts.oscillator('sawtooth', 1200)];
  const lowpass = filter(parts, 'lowpass', 300, 5);
  for (const tone of tones) tone.connect(lowpass);
  const pluck = amplify(
    parts,
    lowpass,
    0.26,
    { attack: 0.003, decay: 0.15, sustain: 0.7, release: 0.012 },
    { ducked: 1 },
  );
  return (note, at, brightness) => {
    for (const { frequency } of tones) frequency.setValueAtTime(hertzOf(note.pitches[0]), at);
    lowpass.frequency
      .setTargetAtTime((900 + 1500 * brightness) * note.velocity, at, 0.002)
      .setTargetAtTime(240 + 160 * brightness, at + 0.01, 0.07);
    pluck(note, at);
  };
}

/** Each note is two saws, a little out of tune with each other, one on each side. */
function pad(parts: Parts): Voice {
  const sides = new ChannelMergerNode(parts.audio, { numberOfInputs: 2 });
  const pairs = [7, -9, 11, -6].map((cents) => [cents, -cents].map((detune) => parts.oscillator('sawtooth', detune)));
  for (const pair of pairs) for (const [side, tone] of pair.entries()) tone.connect(sides, 0, side);
  const lowpass = chain(sides, filter(parts, 'lowpass', 600, 1));
  const swell = amplify(
    parts,
    lowpass,
    0.09,
    { attack: 0.1, decay: 1, sustain: 0.9, release: 1 },
    { ducked: 1, reverb: 0.25 },
  );
  return (note, at, brightness) => {
    pairs.forEach((pair, index) => {
      for (const { frequency } of pair) frequency.setValueAtTime(hertzOf(note.pitches[index]), at);
    });
    lowpass.frequency
      .setTargetAtTime(1500 + 2200 * brightness, at, 0.5)
      .setTargetAtTime(800 + 900 * brightness, at + 10 * STEP_SECONDS, 0.4);
    swell(note, at);
  };
}

function arpeggio(parts: Parts): Voice {
  const tones = [parts.oscillator('square', -4), parts.oscillator('sawtooth', 4)];
  const lowpass = filter(parts, 'lowpass', 1000, 4);
  for (const tone of tones) tone.connect(lowpass);
  const pluck = amplify(
    parts,
    lowpass,
    0.14,
    { ...struck(0.1, 0.05), attack: 0.002 },
    { ducked: 1, echo: 0.5, reverb: 0.15 },
  );
  return (note, at, brightness) => {
    for (const { frequency } of tones) frequency.setValueAtTime(hertzOf(note.pitches[0]), at);
    lowpass.frequency
      .setTargetAtTime((2400 + 3600 * brightness) * note.velocity, at, 0.002)
      .setTargetAtTime(1000, at + 0.01, 0.07);
    pluck(note, at);
  };
}

/** It slides into each note, and a long one gains vibrato. */
function lead(parts: Parts, waves: OscillatorType[], level: number): Voice {
  const tones = waves.map((wave, index) => parts.oscillator(wave, index === 0 ? -6 : 6));
  const wobble = parts.oscillator('sine');
  wobble.frequency.value = 5.5;
  const vibratoCents = chain(wobble, new GainNode(parts.audio, { gain: 0 }));
  const lowpass = filter(parts, 'lowpass', 2500, 1);
  for (const tone of tones) {
    vibratoCents.connect(tone.detune);
    tone.connect(lowpass);
  }
  const shape = { attack: 0.008, decay: 0.3, sustain: 0.75, release: 0.09 };
  const sing = amplify(parts, lowpass, level, shape, { dry: 1, echo: 0.35, reverb: 0.25 });
  return (note, at, brightness) => {
    for (const { frequency } of tones) frequency.setTargetAtTime(hertzOf(note.pitches[0]), at, 0.012);
    vibratoCents.gain.setTargetAtTime(0, at, 0.01).setTargetAtTime(18, at + 0.25, 0.25);
    lowpass.frequency.setTargetAtTime(3200 + 2000 * brightness, at, 0.01).setTargetAtTime(2200, at + 0.06, 0.4);
    sing(note, at);
  };
}

function pulse(parts: Parts): Voice {
  const tone = parts.oscillator('triangle');
  const beep = amplify(parts, tone, 0.12, struck(0.04), { ducked: 1, echo: 0.4 });
  return (note, at) => {
    tone.frequency.setValueAtTime(hertzOf(note.pitches[0]), at);
    beep(note, at);
  };
}

function noiseOf(audio: BaseAudioContext): AudioBuffer {
  const buffer = audio.createBuffer(1, NOISE.seconds * audio.sampleRate, audio.sampleRate);
  const samples = buffer.getChannelData(0);
  const random = createRandom(1);
  for (let i = 0; i < samples.length; i++) samples[i] = NOISE.level * (nextBelow(random, 2001) / 1000 - 1);
  return buffer;
}

let noiseBuffer: AudioBuffer | undefined;

export function startInstruments(output: AudioNode): Instruments {
  const audio = output.context;
  if (noiseBuffer?.sampleRate !== audio.sampleRate) noiseBuffer = noiseOf(audio);
  const noise = new AudioBufferSourceNode(audio, { buffer: noiseBuffer, loop: true });
  const sources: AudioScheduledSourceNode[] = [noise];
  const parts: Parts = {
    ...createMixer(audio, output),
    audio,
    noise: chain(noise, new GainNode(audio, { gain: 1 / NOISE.level })),
    oscillator(type, detune = 0) {
      const node = new OscillatorNode(audio, { type, detune });
      sources.push(node);
      return node;
    },
  };
  const voices: Record<Instrument, Voice> = {
    kick: kick(parts),
    snare: snare(parts),
    hat: cymbal(parts, 7000, 0.3, struck(0.09, 0.015), 0.3),
    crash: cymbal(parts, 4000, 0.24, struck(0.6), -0.3),
    tom: tom(parts),
    bass: bass(parts),
    pad: pad(parts),
    arpeggio: arpeggio(parts),
    lead: lead(parts, ['sawtooth', 'sawtooth'], 0.16),
    highLead: lead(parts, ['triangle'], 0.07),
    pulse: pulse(parts),
  };
  for (const source of sources) source.start();
  return {
    play: (note, at, brightness) => voices[note.instrument](note, at, brightness),
    stop(atSeconds) {
      for (const source of sources) source.stop(atSeconds);
    },
  };
}
